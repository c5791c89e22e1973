package dev.patchwright.cli.serve;

import com.google.common.base.Stopwatch;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.cli.process.DataDirectory;
import dev.patchwright.cli.process.Meanwhile;
import dev.patchwright.cli.process.Parts;
import dev.patchwright.cli.process.Supervisor;
import dev.patchwright.cli.temporal.TemporalServer;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.core.fetch.HostTurns;
import dev.patchwright.sandbox.pool.StartupCache;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.retention.RetentionPolicy;
import dev.patchwright.ui.Readiness;
import dev.patchwright.ui.demo.DemoSite;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.workflows.Attributes;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Pollers;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every role on one machine, with a Temporal server of its own. */
public final class Stack implements AutoCloseable {
  private static final Duration READY_WITHIN = Duration.ofMinutes(2);
  private static final Duration READY_POLL = Duration.ofMillis(50);

  /** Temporal stops afterwards, and all must fit into ten seconds. */
  private static final Duration DRAIN = Duration.ofSeconds(2);

  private final Parts parts;
  private final Path data;
  private final String token;
  private final TemporalServer temporal;
  private final Backends backends;
  private final WebRole web;
  private final String address;

  private Stack(
      Parts parts,
      Path folder,
      InetSocketAddress listen,
      Map<String, String> environment,
      WorkerRole worker,
      @Nullable DemoSite demo)
      throws IOException, InterruptedException {
    this.parts = parts;
    this.data = folder.toAbsolutePath();
    parts.onClose(DataDirectory.lock(data));
    this.token = TokenFile.token(data, environment);
    StoreSettings settings = StoreSettings.from(environment, data);
    Parts roles = Parts.sideBySide();
    BrowserProcess browsers;
    try (var store = new Meanwhile<>(() -> Backends.openStore(parts, settings))) {
      this.temporal = parts.add(TemporalServer.start(data, Attributes.NAMES));
      Connection connection = Connection.local(temporal.target());
      // It is the slowest to get ready, so it goes first.
      parts.onClose(roles);
      roles.onClose(
          Supervisor.start(
              SandboxProcess.child(
                  connection, settings.blobs(), environment, StartupCache.SANDBOX.options()),
              data));
      WorkflowClient client = Backends.connect(parts, connection);
      browsers =
          roles.add(new BrowserProcess(client, connection, settings.blobs(), data, environment));
      this.backends = new Backends(store.get(), client);
    }
    // Once more, so that the roles stop before what they stand on.
    parts.onClose(roles);
    try (var working =
        new Meanwhile<>(Executors.callable(() -> worker.start(roles, backends, browsers, DRAIN)))) {
      this.web = new WebRole(backends, environment, token, temporal.uiAddress().toString(), demo);
      web.notices.forgetThoseSwitchedOff();
      this.address = web.start(roles, listen, DRAIN);
      working.get();
    }
    parts.onClose(AddressFile.write(data, address));
    awaitReady();
  }

  /** Returns once every part is ready. Where one can't start, the others are stopped again. */
  public static Stack start(
      Parts owner,
      Path data,
      InetSocketAddress listen,
      Map<String, String> environment,
      Function<HostTurns, Fetcher> fetchers,
      @Nullable DemoSite demo)
      throws IOException, InterruptedException {
    WorkerRole worker =
        new WorkerRole(
            ModelSettings.from(environment), RetentionPolicy.from(environment), fetchers);
    return owner.assemble(parts -> new Stack(parts, data, listen, environment, worker, demo));
  }

  private void awaitReady() throws InterruptedException {
    Stopwatch waited = Stopwatch.createStarted();
    Readiness readiness = backends.readiness();
    for (var missing = readiness.missing(); missing.isPresent(); missing = readiness.missing()) {
      if (waited.elapsed().compareTo(READY_WITHIN) > 0) {
        throw Refusal.unavailable(
            "Patchwright did not become ready. %s See the logs in %s."
                .formatted(missing.get(), data));
      }
      Thread.sleep(READY_POLL);
    }
  }

  public void announce(Terminal terminal, Map<String, String> environment) {
    boolean tokenGiven = TokenFile.given(environment).isPresent();
    terminal.progress("Patchwright  " + address);
    terminal.progress("Temporal     " + temporal.uiAddress());
    terminal.progress(
        "Token        " + (tokenGiven ? "from " + TokenFile.VARIABLE : "in " + TokenFile.in(data)));
    ModelSettings.from(environment)
        .summary()
        .ifPresent(models -> terminal.progress("Models       " + models));
    Pollers.of(client(), Queues.SANDBOX).stream()
        .findFirst()
        .ifPresent(identity ->
            terminal.progress("Sandbox     " + identity.substring(identity.indexOf(": ") + 1)));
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
    return web.desk;
  }

  public WorkflowClient client() {
    return backends.client();
  }

  @Override
  public void close() {
    parts.close();
  }
}
