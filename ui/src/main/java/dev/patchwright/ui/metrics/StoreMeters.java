package dev.patchwright.ui.metrics;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.notice.Cursor;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.store.tally.Histogram;
import dev.patchwright.store.tally.Measure;
import dev.patchwright.store.tally.Tallies;
import dev.patchwright.store.tally.Totals;
import dev.patchwright.ui.Readiness;
import io.prometheus.metrics.model.registry.MultiCollector;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The figures of the whole installation, read from the store at each scrape. They bypass
 * Micrometer, which can't report a histogram that was kept elsewhere.
 */
final class StoreMeters implements MultiCollector {
  private static final List<State> OPEN = Stream.of(State.values()).filter(State::open).toList();
  private static final List<State> ENDS =
      Stream.of(State.values()).filter(state -> !state.open()).toList();

  private final Store store;
  private final Readiness readiness;

  StoreMeters(Store store, Readiness readiness) {
    this.store = store;
    this.readiness = readiness;
  }

  @Override
  public MetricSnapshots collect() {
    List<MetricSnapshot> stored = stored();
    List<MetricSnapshot> all = new ArrayList<>(stored);
    all.add(flag("store_up", "Whether the store answered this scrape", !stored.isEmpty()));
    all.add(
        flag(
            "ready",
            "Whether Temporal, the store and both workers are there",
            !stored.isEmpty() && readiness.missing().isEmpty()));
    return new MetricSnapshots(all);
  }

  /** None while the store is down: zeros would look like a reset, and then like a burst. */
  private List<MetricSnapshot> stored() {
    try {
      Totals totals = new Totals(store);
      return List.of(
          counter(
              "checks",
              "Checks recorded",
              "outcome",
              List.of(Outcome.values()),
              it -> totals.of(Measure.CHECKS, it)),
          endedRepairs(totals),
          gauge(
              "repairs_open",
              "Repairs that have not ended",
              "state",
              OPEN,
              it -> totals.of(Measure.OPEN_REPAIRS, it)),
          gauge(
              "oldest_repair_age_seconds",
              "Since the oldest repair in each state was opened",
              "state",
              OPEN,
              this::oldestAge),
          histogram(
              "time_to_proposal_seconds",
              "From the start of a search to its proven patch",
              totals,
              Measure.TIME_TO_PROPOSAL),
          histogram(
              "time_to_repair_seconds",
              "From a repair's opening until its patch is live",
              totals,
              Measure.TIME_TO_REPAIR),
          counter(
              "model_tokens",
              "Tokens billed",
              "kind",
              List.of("input", "output", "thinking"),
              it -> totals.of(Measure.MODEL_TOKENS, it)),
          counter(
              "model_dollars",
              "US dollars spent on models",
              "purpose",
              List.of(Purpose.values()),
              it -> totals.of(Measure.MODEL_DOLLARS, it)),
          gauge(
              "notice_failures",
              "Failed tries in a row to send the next notice",
              "channel",
              List.of("slack", "webhook"),
              it -> store.find(Tables.CURSORS, it).map(Cursor::failures).orElse(0)));
    } catch (StoreFailure _) {
      return List.of();
    }
  }

  private double oldestAge(State state) {
    return store.list(Tables.REPAIRS.all().tagged(state.toString()).first(1)).stream()
        .mapToDouble(
            repair -> Math.max(0, Duration.between(repair.openedAt(), store.now()).toSeconds()))
        .sum();
  }

  private static MetricSnapshot endedRepairs(Totals totals) {
    CounterSnapshot.Builder counter =
        CounterSnapshot.builder().name(Meters.PREFIX + "repairs").help("Repairs that have ended");
    List<String> patchers =
        Stream.concat(
                Stream.of(Patcher.values()).map(Patcher::toString),
                Stream.of(Tallies.PERSON, Tallies.NO_PATCHER))
            .toList();
    for (State end : ENDS) {
      for (String patcher : patchers) {
        counter.dataPoint(
            count(
                Labels.of("end", end.toString(), "patcher", patcher),
                totals.of(Measure.ENDED_REPAIRS, end, patcher)));
      }
    }
    return counter.build();
  }

  private static <T> MetricSnapshot counter(
      String name, String help, String label, List<T> values, ToDoubleFunction<T> read) {
    CounterSnapshot.Builder counter =
        CounterSnapshot.builder().name(Meters.PREFIX + name).help(help);
    values.forEach(
        it -> counter.dataPoint(count(Labels.of(label, it.toString()), read.applyAsDouble(it))));
    return counter.build();
  }

  private static CounterDataPointSnapshot count(Labels labels, double value) {
    return CounterDataPointSnapshot.builder().labels(labels).value(value).build();
  }

  private static <T> MetricSnapshot gauge(
      String name, String help, String label, List<T> values, ToDoubleFunction<T> read) {
    GaugeSnapshot.Builder gauge = GaugeSnapshot.builder().name(Meters.PREFIX + name).help(help);
    values.forEach(it ->
        gauge.dataPoint(
            GaugeDataPointSnapshot.builder()
                .labels(Labels.of(label, it.toString()))
                .value(read.applyAsDouble(it))
                .build()));
    return gauge.build();
  }

  private static MetricSnapshot flag(String name, String help, boolean set) {
    return GaugeSnapshot.builder()
        .name(Meters.PREFIX + name)
        .help(help)
        .dataPoint(GaugeDataPointSnapshot.builder().value(set ? 1 : 0).build())
        .build();
  }

  private static MetricSnapshot histogram(
      String name, String help, Totals totals, Measure measure) {
    List<Long> counts =
        IntStream.range(0, Histogram.BOUNDS.size())
            .mapToObj(bucket -> (long) totals.of(measure, bucket))
            .toList();
    return HistogramSnapshot.builder()
        .name(Meters.PREFIX + name)
        .help(help)
        .dataPoint(
            HistogramSnapshot.HistogramDataPointSnapshot.builder()
                .classicHistogramBuckets(ClassicHistogramBuckets.of(Histogram.BOUNDS, counts))
                .sum(totals.of(measure, Histogram.SUM))
                .build())
        .build();
  }
}
