package dev.patchwright.engine.select;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.dom.Css;
import java.util.Comparator;

/**
 * A CSS selector.
 *
 * @param cost how likely a redesign is to break it: about 1 for a name with a meaning, 3 for a
 *     generated one, and more for positions
 */
public record Selector(String css, double cost) {
  public static final Comparator<Selector> STURDIEST_FIRST =
      comparingDouble(Selector::cost).thenComparingInt(selector -> selector.css.length());

  /** This selector, then a combinator such as " " or " > ", then the other. */
  public Selector then(String combinator, Selector next) {
    return new Selector(
        css + combinator + next.css,
        Math.max(cost, next.cost) + 0.1 + Math.min(cost, next.cost) / 4);
  }

  public boolean isByPosition() {
    return css.contains(":nth-") || css.contains("-child");
  }

  /** With a condition such as {@code :not(.ad)}. */
  public Selector and(String condition, double extra) {
    return new Selector(css + condition, cost + extra);
  }

  public static String containing(String text) {
    return ":contains(" + Css.string(text) + ")";
  }
}
