package dev.patchwright.engine.locate;

import java.util.Collection;
import java.util.HashSet;
import java.util.function.Predicate;

/** Parts of a whole, from 0 to 1. Any share of nothing is 0. */
public final class Shares {
  private Shares() {}

  public static <T> double of(Collection<T> all, Predicate<T> test) {
    return (double) all.stream().filter(test).count() / Math.max(1, all.size());
  }

  /** From near 0, where all values are one, to 1, where no two are. */
  public static double distinct(Collection<String> values) {
    return (double) new HashSet<>(values).size() / Math.max(1, values.size());
  }
}
