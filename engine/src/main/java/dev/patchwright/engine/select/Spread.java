package dev.patchwright.engine.select;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;

/** Samples that reach from one end of a list to the other. */
public final class Spread {
  private Spread() {}

  /** Four runs of neighbours. */
  public static <T> List<T> stretches(List<T> all, int most) {
    return of(Lists.partition(all, most / 4), 4).stream().flatMap(List::stream).toList();
  }

  public static <T> List<T> of(List<T> all, int most) {
    if (all.size() <= most) {
      return all;
    }
    // Every second pick is moved by one, or a list of alternating rows might show only one kind.
    return IntStream.range(0, most)
        .map(i ->
            Math.min(
                all.size() - 1,
                (int) ((long) i * (all.size() - 1) / Math.max(1, most - 1)) + i % 2))
        .distinct()
        .mapToObj(all::get)
        .toList();
  }
}
