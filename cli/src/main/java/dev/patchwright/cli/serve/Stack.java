package dev.patchwright.cli.serve;

import com.google.common.io.Closer;
import com.google.common.net.HostAndPort;
import dev.patchwright.activities.MainWorker;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.cli.notice.Notices;
import dev.patchwright.cli.process.DataDirectory;
import dev.patchwright.cli.process.Supervisor;
import dev.patchwright.cli.temporal.TemporalServer;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.FileBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import dev.patchwright.ui.Readiness;
import dev.patchwright.ui.Surroundings;
import dev.patchwright.ui.WebServer;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.demo.DemoSite;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.workflows.Attributes;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Pollers;
import dev.patchwright.workflows.client.Schedules;
import dev.patchwright.workflows.client.Temporal;
import io.temporal.client.WorkflowClient;
import io.temporal.worker.WorkerFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Everything that one machine runs: Temporal, the store, both workers and the web server. */
public final class Stack implements AutoCloseable {
  public static final String DATABASE = "patchwright.db";

  private static final Logger LOG = LoggerFactory.getLogger(Stack.class);
  private static final Duration READY_WITHIN = Duration.ofMinutes(2);
  private static final Duration SCRATCH_KEPT = Duration.ofHours(1);
  private static final Duration DRAIN = Duration.ofSeconds(2);

  private final Closer parts;
  private final Path data;
  private final String token;
  private final TemporalServer temporal;
  private final WorkflowClient client;
  private final Desk desk;
  private final WebServer web;
  private final String address;

  private Stack(
      Closer parts,
      Path folder,
      InetSocketAddress listen,
      Map<String, String> environment,
      Fetcher fetcher,
      @Nullable DemoSite demo)
      throws IOException, InterruptedException {
    ModelSettings models = ModelSettings.from(environment);
    this.parts = parts;
    this.data = folder.toAbsolutePath();
    parts.register(DataDirectory.lock(data)::close);
    this.token = TokenFile.token(data, environment);
    FileBlobs blobs = new FileBlobs(data.resolve("blobs"));
    Store store =
        new Store(SqliteDatabase.open(data.resolve(DATABASE)), blobs, InstantSource.system());
    parts.register(store::close);
    this.temporal = TemporalServer.start(data, Attributes.NAMES);
    parts.register(temporal::close);
    parts.register(
        Supervisor.start(SandboxProcess.child(temporal.target(), data.resolve("blobs")), data)
            ::close);
    this.client = Temporal.client(temporal.target());
    parts.register(client.getWorkflowServiceStubs()::shutdownNow);
    startWorker(store, blobs, fetcher, models);
    this.desk = Desk.on(store, client);
    Notices notices = new Notices(environment, desk);
    Readiness readiness = new Readiness(store, client);
    this.web =
        new WebServer(
            desk,
            new Operators(store, token),
            readiness,
            new Surroundings(temporal.uiAddress().toString(), demo, notices.slackRequests()));
    parts.register(web::close);
    this.address =
        "http://"
            + HostAndPort.fromParts(
                listen.getHostString(), web.start(listen.getHostString(), listen.getPort()));
    notices.forgetThoseSwitchedOff();
    parts.register(notices.start(address));
    parts.register(AddressFile.write(data, address));
    store
        .await(readiness::missing, Optional::isEmpty, READY_WITHIN)
        .ifPresent(
            cause -> {
              throw new Refusal(
                  Refusal.Kind.UNAVAILABLE,
                  "Patchwright did not become ready. %s See the logs in %s."
                      .formatted(cause, data));
            });
  }

  /** Returns once every part is ready. Where one can't start, the others are stopped again. */
  public static Stack start(
      Path data,
      InetSocketAddress listen,
      Map<String, String> environment,
      Fetcher fetcher,
      @Nullable DemoSite demo)
      throws IOException, InterruptedException {
    Closer parts = Closer.create();
    try {
      return new Stack(parts, data, listen, environment, fetcher, demo);
    } catch (IOException | InterruptedException | RuntimeException e) {
      close(parts);
      throw e;
    }
  }

  private void startWorker(Store store, FileBlobs blobs, Fetcher fetcher, ModelSettings models) {
    WorkerFactory workers = WorkerFactory.newInstance(client, MainWorker.factoryOptions());
    MainWorker.register(workers, store, fetcher, models);
    parts.register(
        () -> {
          workers.shutdown();
          workers.awaitTermination(DRAIN.toMillis(), TimeUnit.MILLISECONDS);
        });
    workers.start();
    ScheduledExecutorService chores =
        Executors.newSingleThreadScheduledExecutor(Thread.ofVirtual().name("chores").factory());
    parts.register(chores::shutdownNow);
    chores.execute(() -> chore(() -> MainWorker.reconcile(store, client)));
    chores.execute(
        () -> chore(() -> new Schedules(client).reconcile(store.list(Tables.SOURCES.all()))));
    var _ =
        chores.scheduleWithFixedDelay(
            () -> chore(() -> blobs.clearScratch(store.now().minus(SCRATCH_KEPT))),
            10,
            10,
            TimeUnit.MINUTES);
  }

  private static void chore(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      LOG.warn("A background chore failed", e);
    }
  }

  public void announce(Terminal terminal, Map<String, String> environment) {
    boolean tokenGiven = token.equals(environment.getOrDefault(TokenFile.VARIABLE, "").strip());
    terminal.progress("Patchwright  " + address);
    terminal.progress("Temporal     " + temporal.uiAddress());
    terminal.progress(
        "Token        " + (tokenGiven ? "from " + TokenFile.VARIABLE : "in " + TokenFile.in(data)));
    ModelSettings.from(environment)
        .summary()
        .ifPresent(models -> terminal.progress("Models       " + models));
    Pollers.of(client, Queues.SANDBOX).stream()
        .findFirst()
        .ifPresent(
            identity ->
                terminal.progress("Sandbox     " + identity.substring(identity.indexOf(':') + 1)));
  }

  public String address() {
    return address;
  }

  /** An address that signs the first operator in, once, and leads to the given page. */
  public String signInLink(String page) {
    return address + web.signInPath(page);
  }

  public String token() {
    return token;
  }

  public Desk desk() {
    return desk;
  }

  public WorkflowClient client() {
    return client;
  }

  @Override
  public synchronized void close() {
    close(parts);
  }

  private static void close(Closer parts) {
    try {
      parts.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
