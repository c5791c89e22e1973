package dev.patchwright.bench.report;

import com.google.common.math.Quantiles;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** How long each of several tries took, in milliseconds. */
public record Times(List<Double> millis) {
  public static double of(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  /** Each try is given its number. */
  public static Times of(int tries, IntConsumer work) {
    return new Times(IntStream.range(0, tries).mapToObj(i -> of(() -> work.accept(i))).toList());
  }

  /** The later half, since the earlier one paid for the compiler's warm-up. */
  public Times warm() {
    return new Times(millis.subList(millis.size() / 2, millis.size()));
  }

  public double median() {
    return Quantiles.median().compute(millis);
  }

  public double percentile(int rank) {
    return Quantiles.percentiles().index(rank).compute(millis);
  }
}
