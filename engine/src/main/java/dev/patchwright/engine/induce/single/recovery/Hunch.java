package dev.patchwright.engine.induce.single.recovery;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.engine.induce.single.subject.Option;
import java.util.Comparator;
import java.util.List;

/**
 * A value that a field may have on a page where nobody has said what it is.
 *
 * @param slot as in {@link Option#slot}
 * @param doubt on the scale of a reading's cost
 */
public record Hunch(List<String> items, String slot, double doubt) {
  static final Comparator<Hunch> BEST_FIRST = comparingDouble(Hunch::doubt);

  static Hunch of(Option option) {
    return new Hunch(option.items(), option.slot(), option.cost());
  }

  Hunch plus(double extra) {
    return new Hunch(items, slot, doubt + extra);
  }
}
