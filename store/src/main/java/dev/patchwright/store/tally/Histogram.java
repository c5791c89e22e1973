package dev.patchwright.store.tally;

import java.util.List;

/** Durations as totals: one for each bucket, labelled with its number, and one of the seconds. */
public final class Histogram {
  /** In seconds: from a free patcher's moment to a person's week. */
  public static final List<Double> BOUNDS =
      List.of(
          1.0,
          2.5,
          5.0,
          15.0,
          60.0,
          300.0,
          1_800.0,
          7_200.0,
          28_800.0,
          86_400.0,
          604_800.0,
          Double.POSITIVE_INFINITY);

  public static final String SUM = "sum";

  private Histogram() {}

  static int bucketOf(double seconds) {
    return (int) BOUNDS.stream().filter(bound -> bound < seconds).count();
  }
}
