package dev.patchwright.cli.rig;

import static org.awaitility.Awaitility.await;

import dev.patchwright.activities.MainWorker;
import dev.patchwright.activities.engine.EngineOnBlobs;
import dev.patchwright.activities.fetch.FetchPolicy;
import dev.patchwright.activities.fetch.HttpFetcher;
import dev.patchwright.activities.fetch.LocalHostTurns;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.core.Ids;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.sandbox.cell.Interpreter;
import dev.patchwright.sandbox.worker.BatchRunner;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.rules.Checks;
import dev.patchwright.store.rules.Sources;
import dev.patchwright.workflows.Attributes;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Temporal;
import dev.patchwright.workflows.engine.Engine;
import io.temporal.api.enums.v1.IndexedValueType;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;

/** The workers on Temporal's test server, where time can be skipped, with a sandbox in process. */
public final class Workshop implements AutoCloseable {
  public static final Sandbox INTERPRETER = new Interpreter();

  private final TestWorkflowEnvironment temporal;
  private final Store store;
  private final Runs runs;

  public Workshop(Path folder, Sandbox sandbox, Map<String, String> environment) {
    TestEnvironmentOptions.Builder options =
        TestEnvironmentOptions.newBuilder()
            .setWorkflowClientOptions(Temporal.clientOptions().build())
            .setWorkerFactoryOptions(MainWorker.factoryOptions());
    Attributes.NAMES.forEach(
        name -> options.registerSearchAttribute(name, IndexedValueType.INDEXED_VALUE_TYPE_KEYWORD));
    temporal = TestWorkflowEnvironment.newInstance(options.build());
    store = StoreSettings.from(Map.of(), folder).open(InstantSource.system());
    runs = new Runs(temporal.getWorkflowClient());
    MainWorker.register(
        temporal.getWorkerFactory(),
        store,
        new HttpFetcher(
            AddressGuard.fromEnvironment(environment),
            new LocalHostTurns(),
            FetchPolicy.DEFAULT.withGap(Duration.ZERO),
            environment),
        ModelSettings.from(environment));
    temporal
        .newWorker(Queues.SANDBOX)
        .registerActivitiesImplementations(new BatchRunner(sandbox, store.blobs()));
    temporal.start();
  }

  public TestWorkflowEnvironment temporal() {
    return temporal;
  }

  public Store store() {
    return store;
  }

  public Runs runs() {
    return runs;
  }

  /** Adds a source that is keyed by its links. */
  public void add(String name, Settings settings, String parser, String html) {
    Hash hash = store.blobs().put(Blob.of(parser));
    Baseline first = engine().read(hash, page(settings, html)).output();
    store.run(change ->
        new Sources(change, store.blobs())
            .add(name, settings, hash, Key.parse("link"), first, "tester"));
  }

  /** Opens a repair in the store, as a drifted check does, without starting its workflow. */
  public Handover drift(String name, String html) {
    Source source = store.source(name);
    Grounds grounds = Grounds.of(source);
    Inspection inspection = engine().inspect(grounds, page(source.settings(), html));
    return ((Recording.Recorded)
            store.change(change ->
                new Checks(change, store.blobs()).record(Ids.next(), grounds, inspection, null)))
        .handover();
  }

  public Repair once(String id, State state) {
    return await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> store.repair(id), repair -> repair.state() == state);
  }

  private Engine engine() {
    return new Engine(
        new EngineOnBlobs(store.blobs()), new BatchRunner(INTERPRETER, store.blobs()));
  }

  private PageRef page(Settings settings, String html) {
    return Page.of(settings.request().url(), store.now(), html).saveTo(store.blobs());
  }

  @Override
  public void close() {
    temporal.close();
    store.close();
  }
}
