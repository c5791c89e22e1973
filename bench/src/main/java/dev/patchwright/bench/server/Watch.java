package dev.patchwright.bench.server;

import dev.patchwright.bench.report.Figure;
import dev.patchwright.cli.client.Form;
import dev.patchwright.cli.client.Route;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.ui.api.HistoryApi;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Sources on a schedule, left running against sites whose pages change at every fetch. */
public record Watch(int sources, Duration every, Duration length) {
  /** An interval, a tenth of it for jitter, and a tenth for the check itself. */
  private static final double LONGEST_GAP = 1.2;

  /** A server's first schedule and its first fetch each load code for a second or so. */
  private static final Duration SETTLING = Duration.ofSeconds(6);

  public List<Figure> measure(Up up) throws InterruptedException {
    List<String> names =
        new Calls(up.api).addBoards(sources, up.sites::url, every.toSeconds() + "s");
    Thread.sleep(SETTLING);
    Instant start = Instant.now();
    Instant end = start.plus(length);
    double peak = 0;
    while (Instant.now().isBefore(end)) {
      peak = Math.max(peak, up.megabytes());
      Thread.sleep(Duration.ofMillis(500));
    }
    List<List<Instant>> checks = names.stream().map(name -> stop(up, name, start, end)).toList();
    return List.of(
        Figure.of(
                "Checks missed by %,d sources, fetched every %d s for %d s (%,d were made)"
                    .formatted(
                        sources,
                        every.toSeconds(),
                        length.toSeconds(),
                        checks.stream().mapToInt(List::size).sum()),
                (double) checks.stream().mapToLong(times -> missed(start, times)).sum(),
                Figure.Unit.COUNT)
            .atMost(0),
        Figure.of("Peak memory of all processes meanwhile", peak, Figure.Unit.MEGABYTES)
            .atMost(2_000));
  }

  /** How many checks should have fallen into the gaps around one source's healthy ones. */
  long missed(Instant start, List<Instant> checks) {
    return Stream.concat(Stream.of(start, start.plus(length)), checks.stream())
        .sorted()
        .gather(Gatherers.windowSliding(2))
        .mapToLong(pair ->
            (long)
                (Duration.between(pair.getFirst(), pair.getLast()).toMillis()
                    / (LONGEST_GAP * every.toMillis())))
        .sum();
  }

  /** Pauses the source, and returns when it was found healthy. */
  private List<Instant> stop(Up up, String name, Instant start, Instant end) {
    new Calls(up.api).post(Route.to("sources", name, "pause"), new Form());
    List<HistoryApi.CheckLine> all =
        up.api.list(
            Route.to("sources", name, "checks"), HistoryApi.CheckLine.class, Integer.MAX_VALUE);
    List<Instant> healthy =
        all.stream()
            .filter(check -> check.outcome() == Outcome.HEALTHY)
            .map(HistoryApi.CheckLine::at)
            .filter(at -> at.isAfter(start) && at.isBefore(end))
            .toList();
    if (missed(start, healthy) > 0) {
      System.err.printf("%n%s missed a check after %s: %s%n", name, start, all);
    }
    return healthy;
  }
}
