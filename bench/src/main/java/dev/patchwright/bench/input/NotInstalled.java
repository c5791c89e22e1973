package dev.patchwright.bench.input;

/** A part needs something that this machine lacks. The message says how to get it. */
public final class NotInstalled extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NotInstalled(String message) {
    super(message);
  }
}
