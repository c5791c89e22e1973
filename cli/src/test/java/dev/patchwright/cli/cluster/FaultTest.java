package dev.patchwright.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Splitter;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import java.nio.file.Path;
import java.time.Duration;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Repairs go through two workers and two web servers while parts are killed. See deploy/drill. */
class FaultTest {
  private static final int REPAIRS = Integer.getInteger("faults.repairs", 12);
  private static final long SEED = Long.getLong("faults.seed", 1);
  private static final int AT_ONCE = Math.clamp(REPAIRS / 2, 1, 16);
  private static final int REPAIRS_A_ROUND = 40;

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  static List<String> stores() {
    return Splitter.on(',').splitToList(System.getProperty("faults.stores", "sqlite"));
  }

  @ParameterizedTest
  @MethodSource("stores")
  void nothingIsLostOrDoneTwice(String storeName) throws Exception {
    System.out.printf(
        "%tT %d repairs on %s, seed %d. The logs are in %s.%n",
        new GregorianCalendar(), REPAIRS, storeName, SEED, folder);
    try (FailingStore store = FailingStore.named(storeName, folder);
        Cluster cluster = Cluster.start(folder, store, 2)) {
      Random random = new Random(SEED);
      List<Errand> errands =
          IntStream.range(0, REPAIRS)
              .mapToObj(number -> new Errand(number, random, cluster.webs))
              .toList();
      runUnderFaults(errands, new Saboteur(cluster, store, random));
      cluster.awaitHealthy();

      List<Event> log = cluster.store.list(Tables.EVENTS.all());
      assertThat(log)
          .extracting(Event::number)
          .containsExactlyElementsOf(LongStream.rangeClosed(1, log.size()).boxed().toList());
      assertThat(cluster.store.list(Tables.REPAIRS.all())).hasSize(REPAIRS);
      errands.forEach(errand -> endedAsDecided(errand, cluster.store, log));
      cluster.webs.forEach(web -> totalsAreExact(web.api(), errands));
      assertThat(errands)
          .as("operators who noticed a fault")
          .anyMatch(errand -> errand.retries.get() > 0);
      stopCleanly(cluster);
      System.out.printf(
          "%tT %d events, %d requests repeated, nothing lost.%n",
          new GregorianCalendar(),
          log.size(),
          errands.stream().mapToInt(errand -> errand.retries.get()).sum());
    }
  }

  private static void runUnderFaults(List<Errand> errands, Saboteur saboteur) throws Exception {
    Semaphore progress = new Semaphore(0);
    try (ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE + 1)) {
      CompletionService<Object> tasks = new ExecutorCompletionService<>(threads);
      var _ =
          tasks.submit(() ->
              saboteur.run(
                  Math.ceilDiv(REPAIRS, REPAIRS_A_ROUND), progress, REPAIRS * Errand.STEPS));
      errands.forEach(errand -> {
        var _ = tasks.submit(() -> errand.run(progress::release), errand);
      });
      try {
        for (int ended = 0; ended <= errands.size(); ended++) {
          tasks.take().get();
        }
      } finally {
        threads.shutdownNow();
      }
    }
  }

  private static void endedAsDecided(Errand errand, Store store, List<Event> log) {
    boolean ships = errand.decision.ships();
    Repair repair = store.repair(errand.repair);
    Source source = store.source(errand.source);
    assertThat(repair.state())
        .isEqualTo(
            ships
                ? State.SHIPPED
                : errand.decision == Errand.Decision.REJECT
                    ? State.REJECTED
                    : State.AWAITING_APPROVAL);
    assertThat(errand.acknowledged).hasValueLessThan(2);
    assertThat(source.live().revision()).isEqualTo(ships ? 2 : 1);
    assertThat(log)
        .filteredOn(
            event -> errand.repair.equals(event.repair()) && event.kind() == Event.Kind.SHIPPED)
        .hasSize(ships ? 1 : 0);
    List<Version> versions = store.list(Tables.VERSIONS.all().of(errand.source));
    assertThat(versions).hasSize(ships ? 2 : 1);
    assertThat(source.live().parser()).isEqualTo(versions.getLast().parser());
    if (ships) {
      assertThat(versions.getLast().parser().hex()).isEqualTo(errand.sha256);
      assertThat(versions.getLast().approvedBy()).isEqualTo("operator");
      assertThat(repair.attempts())
          .anyMatch(
              attempt -> attempt.proven() && attempt.patch().sha256().hex().equals(errand.sha256));
    }
  }

  private static void totalsAreExact(Api web, List<Errand> errands) {
    List<Errand> shipped = errands.stream().filter(errand -> errand.decision.ships()).toList();
    shipped.forEach(
        errand -> assertThat(web.records(errand.source)).isEqualTo(Api.truth(errand.broken)));
    Scrape metrics = Scrape.of(web);
    assertThat(metrics.sum("patchwright_repairs_total", "end=\"shipped\""))
        .isEqualTo(shipped.size());
    assertThat(metrics.sum("patchwright_time_to_proposal_seconds_count")).isEqualTo(errands.size());
    assertThat(metrics.sum("patchwright_repairs_open"))
        .isEqualTo(
            (double)
                errands.stream()
                    .filter(errand -> errand.decision == Errand.Decision.LEAVE_WAITING)
                    .count());
  }

  private static void stopCleanly(Cluster cluster) throws InterruptedException {
    List<ProcessHandle> cells = cluster.sandbox.process().descendants().toList();
    cluster.all().forEach(instance -> instance.process().destroy());
    System.out.printf("%tT SIGTERM%n", new GregorianCalendar());
    for (Instance instance : cluster.all()) {
      assertThat(instance.process().waitFor(Duration.ofMinutes(1))).as(instance.name).isTrue();
      assertThat(instance.log()).doesNotContain(Cluster.TOKEN, "did not stop cleanly");
      assertThat(instance.log().lines())
          .as(instance.name)
          .allMatch(line -> line.startsWith("{\"severity\":") || line.startsWith("patchwright: "));
    }
    await().until(() -> cells.stream().allMatch(cell -> cell.info().command().isEmpty()));
  }
}
