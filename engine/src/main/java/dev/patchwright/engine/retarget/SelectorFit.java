package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingInt;

import java.util.Comparator;

/**
 * How well a selector does on the new page what its forerunner did on the baseline page.
 *
 * @param doubts what may be right, though a selector without it would be better: a value that only
 *     resembles the old one, an item more in a row, a new row that is left out
 */
record SelectorFit(int right, int wrong, int doubts) {
  static final SelectorFit NEUTRAL = new SelectorFit(0, 0, 0);
  static final SelectorFit RIGHT = new SelectorFit(1, 0, 0);
  static final SelectorFit PERHAPS = new SelectorFit(1, 0, 1);
  static final SelectorFit DOUBT = new SelectorFit(0, 0, 1);
  static final SelectorFit WRONG = new SelectorFit(0, 1, 0);

  /** Values get edited, so that a few of them are wrong for the right selector too. */
  private static final int RIGHT_FOR_EACH_WRONG = 4;

  static final Comparator<SelectorFit> BEST_FIRST =
      comparingInt(SelectorFit::wrong)
          .thenComparingInt(fit -> -fit.right)
          .thenComparingInt(SelectorFit::doubts);

  SelectorFit plus(SelectorFit other) {
    return new SelectorFit(right + other.right, wrong + other.wrong, doubts + other.doubts);
  }

  boolean flawless() {
    return wrong == 0;
  }

  boolean convincing() {
    return right > 0 && wrong * RIGHT_FOR_EACH_WRONG <= right;
  }

  boolean clearlyBeats(SelectorFit other) {
    return convincing() && wrong * 2 <= other.wrong && wrong < other.wrong;
  }
}
