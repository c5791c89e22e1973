package dev.patchwright.engine.induce.single.search;

import dev.patchwright.engine.induce.single.subject.Option;
import java.util.ArrayList;
import java.util.List;

/** The readings of one value that a search has found so far. */
final class FoundReadings {
  private final List<String> wanted;
  private final double margin;
  private final List<Option> options = new ArrayList<>();
  private double best = Double.POSITIVE_INFINITY;

  /**
   * @param margin how much more than the best a reading may cost, and still be of interest
   */
  FoundReadings(List<String> wanted, double margin) {
    this.wanted = wanted;
    this.margin = margin;
  }

  /** Keeps the option if it gives the value. */
  void offer(Option option) {
    if (option.items().equals(wanted)) {
      options.add(option);
      best = Math.min(best, option.cost());
    }
  }

  /** Whether a reading of this cost is still worth working out. */
  boolean admits(double cost) {
    return cost < best + margin;
  }

  List<Option> options() {
    return options;
  }
}
