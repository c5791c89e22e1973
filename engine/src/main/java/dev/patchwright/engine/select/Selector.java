package dev.patchwright.engine.select;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.patchwright.dom.Css;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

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

  /** Matches what any of the parts does. */
  public static Selector anyOf(List<Selector> parts, double cost) {
    return new Selector(parts.stream().map(Selector::css).collect(joining(", ")), cost);
  }

  /** The sturdiest first, and each only once, at its lowest cost. */
  public static Stream<Selector> ranked(Stream<Selector> selectors) {
    Set<String> seen = new HashSet<>();
    return selectors.sorted(STURDIEST_FIRST).filter(selector -> seen.add(selector.css()));
  }

  public static String containing(String text) {
    return ":contains(" + Css.string(text) + ")";
  }
}
