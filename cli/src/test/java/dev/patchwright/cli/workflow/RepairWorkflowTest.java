package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.patchwright.activities.MainWorker;
import dev.patchwright.activities.engine.EngineOnBlobs;
import dev.patchwright.activities.fetch.HttpFetcher;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Settings;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.sandbox.cell.Interpreter;
import dev.patchwright.sandbox.worker.BatchRunner;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.rules.Checks;
import dev.patchwright.store.rules.Sources;
import dev.patchwright.store.sqlite.SqliteDatabase;
import dev.patchwright.workflows.Attributes;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Temporal;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.repair.RepairWorkflow;
import io.temporal.api.enums.v1.IndexedValueType;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The workflows on Temporal's test server, where time can be skipped. */
class RepairWorkflowTest {
  private static final String URL = "https://fauxpost.example/";
  private static final Sandbox INTERPRETER = new Interpreter();

  @TempDir Path folder;
  private TestWorkflowEnvironment temporal;
  private Store store;
  private Runs runs;
  private volatile CompletableFuture<Void> sandboxOpen = CompletableFuture.completedFuture(null);

  @BeforeEach
  void start() {
    TestEnvironmentOptions.Builder options =
        TestEnvironmentOptions.newBuilder()
            .setWorkflowClientOptions(Temporal.clientOptions().build())
            .setWorkerFactoryOptions(MainWorker.factoryOptions());
    Attributes.NAMES.forEach(
        name -> options.registerSearchAttribute(name, IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD));
    temporal = TestWorkflowEnvironment.newInstance(options.build());
    store =
        new Store(
            SqliteDatabase.open(folder.resolve("db")), new MemoryBlobs(), InstantSource.system());
    runs = new Runs(temporal.getWorkflowClient());
    MainWorker.register(
        temporal.getWorkerFactory(),
        store,
        new HttpFetcher(AddressGuard.fromEnvironment(Map.of())),
        ModelSettings.from(Map.of()));
    Sandbox gated =
        jobs -> {
          sandboxOpen.join();
          return INTERPRETER.run(jobs);
        };
    temporal
        .newWorker(Queues.SANDBOX)
        .registerActivitiesImplementations(new BatchRunner(gated, store.blobs()));
    temporal.start();
  }

  @AfterEach
  void stop() {
    temporal.close();
    store.close();
  }

  /** Opens a repair in the store, as a drifted check does, without starting its workflow. */
  private Handover drift(String name) {
    Blobs blobs = store.blobs();
    Engine engine = new Engine(new EngineOnBlobs(blobs), new BatchRunner(INTERPRETER, blobs));
    Hash parser = blobs.put(Blob.of(Scraper.BOARD.source()));
    Baseline first = engine.read(parser, page(Edition.original())).output();

    Grounds grounds =
        Grounds.of(
            store.change(
                change ->
                    new Sources(change, blobs)
                        .add(
                            name,
                            Settings.of(Request.get(URL), null),
                            parser,
                            Key.parse("link"),
                            first,
                            "tester")));
    Inspection inspection = engine.inspect(grounds, page(Edition.broken(Tier.RENAMED_CLASSES, 1)));
    return ((Recording.Recorded)
            store.change(
                change -> new Checks(change, blobs).record(name, grounds, inspection, null)))
        .handover();
  }

  private PageRef page(Edition edition) {
    return Page.of(URL, store.now(), edition.html()).saveTo(store.blobs());
  }

  private Repair once(String id, State state) {
    return await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> store.repair(id), repair -> repair.state() == state);
  }

  @Test
  void waitsAYearAndThenShips() {
    Handover handover = drift("jobs");
    runs.carryOut(handover);
    String sha256 =
        once(handover.opened(), State.AWAITING_APPROVAL).proposal().patch().sha256().hex();

    temporal.sleep(Duration.ofDays(366));

    assertThat(store.repair(handover.opened()).state()).isEqualTo(State.AWAITING_APPROVAL);
    runs.repair(handover.opened()).approve(new RepairWorkflow.Approval(sha256, "tester", null));
    once(handover.opened(), State.SHIPPED);
    assertThat(store.source("jobs").live().parser().hex()).isEqualTo(sha256);
  }

  @Test
  void anApprovalBeforeTheProposalShipsNothingEvenWithTheRightHash() {
    Handover twin = drift("twin");
    runs.carryOut(twin);
    Patch foreseen = once(twin.opened(), State.AWAITING_APPROVAL).proposal().patch();

    sandboxOpen = new CompletableFuture<>();
    Handover handover = drift("jobs");
    runs.carryOut(handover);
    runs.repair(handover.opened())
        .approve(new RepairWorkflow.Approval(foreseen.sha256().hex(), "tester", null));
    sandboxOpen.complete(null);

    await()
        .atMost(Duration.ofMinutes(1))
        .until(
            () ->
                store.list(Tables.EVENTS.all().of("jobs")).stream()
                    .anyMatch(event -> event.kind() == Event.Kind.IGNORED));
    assertThat(once(handover.opened(), State.AWAITING_APPROVAL).proposal().patch())
        .isEqualTo(foreseen);
    assertThat(store.source("jobs").live().version()).isOne();
  }

  @Test
  void aRepairThatACrashKeptFromStartingIsStartedLater() {
    String id = drift("jobs").opened();
    MainWorker.reconcile(store, temporal.getWorkflowClient());
    assertThat(once(id, State.AWAITING_APPROVAL).proposal()).isNotNull();
  }
}
