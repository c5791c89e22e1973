package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingInt;

import java.util.Comparator;

/**
 * How well a selector does on the new page what its forerunner did on the baseline page.
 *
 * @param doubts what may be right, though a selector without it would be better: a value that only
 *     resembles the old one, an item more in a row, a new row that is left out
 */
record Fit(int right, int wrong, int doubts) {
  static final Fit NEUTRAL = new Fit(0, 0, 0);
  static final Fit RIGHT = new Fit(1, 0, 0);
  static final Fit PERHAPS = new Fit(1, 0, 1);
  static final Fit DOUBT = new Fit(0, 0, 1);
  static final Fit WRONG = new Fit(0, 1, 0);

  /** Values get edited, so that a few of them are wrong for the right selector too. */
  private static final int RIGHT_FOR_EACH_WRONG = 4;

  static final Comparator<Fit> BEST_FIRST =
      comparingInt(Fit::wrong).thenComparingInt(fit -> -fit.right).thenComparingInt(Fit::doubts);

  Fit plus(Fit other) {
    return new Fit(right + other.right, wrong + other.wrong, doubts + other.doubts);
  }

  boolean flawless() {
    return wrong == 0;
  }

  boolean convincing() {
    return right > 0 && wrong * RIGHT_FOR_EACH_WRONG <= right;
  }

  boolean clearlyBeats(Fit other) {
    return convincing() && wrong * 2 <= other.wrong && wrong < other.wrong;
  }
}
