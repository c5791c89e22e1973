package dev.patchwright.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.patchwright.activities.MainWorker;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.core.access.Role;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Source;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Change;
import dev.patchwright.store.Store;
import dev.patchwright.store.tally.Measure;
import dev.patchwright.store.tally.Totals;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.workflows.Attributes;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Temporal;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.GregorianCalendar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** One worker with a 512 MB heap takes many repairs to their cards. See deploy/drill. */
@EnabledIfSystemProperty(
    named = "waiting.repairs",
    matches = "\\d+",
    disabledReason = "It takes long. Run deploy/drill waiting.")
class WaitingTest {
  private static final int AT_ONCE = 8;
  private static final int SEARCH_EVERY = 10;
  private static final String THREADS = "patchwright_temporal_workflow_active_thread_count";

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @Test
  void repairsThatWaitCostTheWorkerNothing() throws Exception {
    int count = Integer.getInteger("waiting.repairs");
    try (Cluster cluster = Cluster.start(folder, new FailingStore.Sqlite(folder), 1)) {
      Api web = cluster.webs.getFirst().api();
      String reader =
          new Operators(cluster.store, Cluster.TOKEN).create("monitor", Role.READ_ONLY, "tester");
      Instance worker = cluster.workers.getFirst();
      Api.Reply first = web.breakWith(web.addBoard(), Edition.broken(Tier.RENAMED_CLASSES, 1));
      WorkflowClient client = Temporal.client(Connection.local(cluster.temporal.target()));
      Repair pattern = cluster.store.repair(first.text("id"));
      for (int opened = 1; opened < count; opened++) {
        boolean searches = opened % SEARCH_EVERY == 0;
        awaitFewerWorkingThan(AT_ONCE, cluster.store);
        new Runs(client).carryOut(cluster.store.change(change -> copy(change, pattern, searches)));
        if (opened % Math.ceilDiv(count, 10) == 0) {
          report(web.as(reader), worker);
        }
      }
      awaitFewerWorkingThan(1, cluster.store);
      String waiting =
          "ExecutionStatus='Running' AND %s='%s'"
              .formatted(Attributes.STATE.getName(), State.AWAITING_APPROVAL);
      await()
          .pollInterval(Duration.ofSeconds(1))
          .atMost(Duration.ofMinutes(10))
          .until(() -> client.countWorkflows(waiting).getCount() == count);
      client.getWorkflowServiceStubs().shutdownNow();

      Scrape meters = report(web.as(reader), worker);
      assertThat(Scrape.of(web).sum("patchwright_repairs_open", "awaiting_approval"))
          .isEqualTo(count);
      assertThat(meters.sum(THREADS))
          .as("virtual threads, of the runs in the cache")
          .isLessThanOrEqualTo(2 * MainWorker.CACHED_WORKFLOWS);
      assertThat(meters.sum("patchwright_jvm_threads_live_threads")).isLessThan(300);
      web.approve(first).expect(200);
    }
  }

  /**
   * Spares the adding and the check. Where it does not search, its run starts with the pattern's
   * proposal.
   */
  private static Handover copy(Change change, Repair pattern, boolean searches) {
    String id = Ids.next();
    String name = "board-" + id;
    change.put(
        Json.read(
            Json.write(change.source(pattern.source()))
                .replace(pattern.source(), name)
                .replace(pattern.id(), id),
            Source.class));
    Repair fresh = Repair.open(id, name, change.now(), pattern.dossier());
    change.put(
        searches
            ? fresh
            : fresh
                .with(pattern.status())
                .withAttempts(pattern.attempts())
                .withConclusion(pattern.conclusion()));
    return new Handover(name, null, id);
  }

  private static void awaitFewerWorkingThan(int limit, Store store) {
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(50))
        .atMost(Duration.ofMinutes(5))
        .until(() -> new Totals(store).of(Measure.OPEN_REPAIRS, State.WORKING) < limit);
  }

  private static Scrape report(Api web, Instance worker) throws IOException, InterruptedException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    assertThat(
            new ProcessBuilder(jcmd, String.valueOf(worker.process().pid()), "GC.run")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor())
        .as(worker::log)
        .isZero();
    Scrape meters = Scrape.of(worker.api().as(web.token()));
    System.out.printf(
        "%tT %6.0f waiting: %3.0f MB of heap in use, %3.0f platform threads, %3.0f virtual workflow threads%n",
        new GregorianCalendar(),
        Scrape.of(web).sum("patchwright_repairs_open", "awaiting_approval"),
        meters.sum("patchwright_jvm_memory_used_after_last_gc_bytes", "area=\"heap\"") / (1 << 20),
        meters.sum("patchwright_jvm_threads_live_threads"),
        meters.sum(THREADS));
    return meters;
  }
}
