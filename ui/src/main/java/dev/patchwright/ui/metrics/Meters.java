package dev.patchwright.ui.metrics;

import dev.patchwright.store.Store;
import dev.patchwright.ui.Readiness;
import io.javalin.config.RoutesConfig;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.core.instrument.distribution.DistributionStatisticConfig;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.stream.DoubleStream;

/**
 * What {@code /metrics} gives: this process's meters, and on a web server the store's totals too.
 */
public final class Meters implements AutoCloseable {
  static final String PREFIX = "patchwright_";
  private static final DistributionStatisticConfig FEW_BUCKETS =
      DistributionStatisticConfig.builder()
          .percentilesHistogram(false)
          .serviceLevelObjectives(
              DoubleStream.of(0.01, 0.05, 0.25, 1, 5, 15, 60)
                  .map(seconds -> seconds * 1e9)
                  .toArray())
          .build();

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

  public Meters() {
    registry
        .config()
        .meterFilter(
            new MeterFilter() {
              @Override
              public Meter.Id map(Meter.Id id) {
                return id.withName(PREFIX + id.getName());
              }

              // The SDK asks for some seventy buckets to each of its timers.
              @Override
              public DistributionStatisticConfig configure(
                  Meter.Id id, DistributionStatisticConfig asked) {
                return id.getType() == Meter.Type.TIMER ? FEW_BUCKETS.merge(asked) : asked;
              }
            });
    new JvmMemoryMetrics().bindTo(registry);
    new JvmThreadMetrics().bindTo(registry);
    new UptimeMetrics().bindTo(registry);
    Metrics.addRegistry(registry);
  }

  public Meters withTotalsOf(Store store, Readiness readiness) {
    registry.getPrometheusRegistry().register(new StoreMeters(store, readiness));
    return this;
  }

  public void addTo(RoutesConfig routes) {
    routes.get(
        "/metrics",
        call ->
            call.contentType("text/plain; version=0.0.4; charset=utf-8").result(registry.scrape()));
  }

  @Override
  public void close() {
    Metrics.removeRegistry(registry);
    registry.close();
  }
}
