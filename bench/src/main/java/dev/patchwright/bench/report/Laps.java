package dev.patchwright.bench.report;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.List;
import java.util.function.Supplier;

/** Times several things again and again, and gives the median of each. */
public final class Laps {
  private final ListMultimap<String, Double> millis =
      MultimapBuilder.linkedHashKeys().arrayListValues().build();
  private final String size;

  /** The size ends each figure's name. */
  public Laps(String size) {
    this.size = size;
  }

  @CanIgnoreReturnValue
  public <T> T time(String what, Supplier<T> work) {
    long start = System.nanoTime();
    T result = work.get();
    millis.put(what, (System.nanoTime() - start) / 1e6);
    return result;
  }

  public List<Figure> figures() {
    return Multimaps.asMap(millis).entrySet().stream()
        .map(lap -> Figure.millis(lap.getKey() + ", " + size, new Times(lap.getValue()).median()))
        .toList();
  }
}
