package dev.patchwright.activities.model;

/** An answer that was paid for, and is of no use. The message says why, and quotes none of it. */
final class UnusableAnswer extends Exception {
  private static final long serialVersionUID = 1L;

  UnusableAnswer(String why) {
    super(why);
  }
}
