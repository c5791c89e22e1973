package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingInt;

import java.util.Comparator;

/**
 * How well a selector does on the new page what its forerunner did on the baseline page.
 *
 * @param skipped elements like the found ones that it leaves out, and that the baseline never saw
 */
record Fit(int right, int wrong, int skipped) {
  static final Fit NEUTRAL = new Fit(0, 0, 0);
  static final Fit RIGHT = new Fit(1, 0, 0);
  static final Fit WRONG = new Fit(0, 1, 0);

  /** Values get edited, so that a few of them are wrong for the right selector too. */
  private static final int RIGHT_FOR_EACH_WRONG = 4;

  static final Comparator<Fit> BEST_FIRST =
      comparingInt(Fit::wrong).thenComparingInt(fit -> -fit.right).thenComparingInt(Fit::skipped);

  Fit plus(Fit other) {
    return new Fit(right + other.right, wrong + other.wrong, skipped + other.skipped);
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
