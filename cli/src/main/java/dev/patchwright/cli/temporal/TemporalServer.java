package dev.patchwright.cli.temporal;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import dev.patchwright.cli.process.Child;
import dev.patchwright.cli.process.ChildLog;
import dev.patchwright.cli.process.Ports;
import dev.patchwright.cli.process.Supervisor;
import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Temporal's development server and Web UI on a database file. Whoever reaches it can approve a
 * patch, so it listens on loopback only.
 */
public final class TemporalServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int PREFERRED_PORT = 7233;
  private static final int PREFERRED_UI_PORT = 8233;
  private static final int TRIES = 3;
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final Duration POLL = Duration.ofMillis(15);

  /** Printed once the server answers and the search attributes are registered. */
  private static final Pattern SERVING = Pattern.compile("UI: +http://");

  /** A commit that was acknowledged must outlive a power cut, hence FULL. */
  private static final List<String> PRAGMAS = List.of("journal_mode=WAL", "synchronous=FULL");

  /** The defaults share a cluster among many tenants; here they only add waiting and work. */
  private static final List<String> TUNING =
      List.of(
          "history.transferProcessorMaxPollRPS=1000",
          "frontend.rps=20000",
          "frontend.namespaceRPS=20000",
          "frontend.namespaceRPS.visibility=1000",
          "matching.rps=20000",
          "history.rps=20000",
          "worker.schedulerNamespaceStartWorkflowRPS=1000",
          "matching.numTaskqueueReadPartitions=1",
          "matching.numTaskqueueWritePartitions=1",
          "system.forceSearchAttributesCacheRefreshOnRead=false",
          "history.timerProcessorMaxPollRPS=10",
          "history.visibilityProcessorMaxPollRPS=4");

  private final Supervisor supervisor;
  private final int port;
  private final int uiPort;

  private TemporalServer(Supervisor supervisor, int port, int uiPort) {
    this.supervisor = supervisor;
    this.port = port;
    this.uiPort = uiPort;
  }

  /** Returns as soon as the server answers. The caller must hold the data directory's lock. */
  public static TemporalServer start(Path dataDir, List<String> keywordSearchAttributes)
      throws IOException, InterruptedException {
    Path program = TemporalCli.locate();
    Path database = Files.createDirectories(dataDir).resolve("temporal.db").toAbsolutePath();
    // First, since a server that was left behind holds the preferred ports.
    Supervisor.endOrphan("temporal", dataDir);
    for (int attempt = 1; ; attempt++) {
      // Another program can take a port between our look at it and the server's start.
      int port = Ports.free(attempt == 1 ? PREFERRED_PORT : 0);
      int uiPort = Ports.free(attempt == 1 ? PREFERRED_UI_PORT : 0);
      Child child = child(program, database, port, uiPort, keywordSearchAttributes);
      Supervisor supervisor = Supervisor.start(child, dataDir);
      if (servesOrIsClosed(supervisor)) {
        return new TemporalServer(supervisor, port, uiPort);
      }
      if (attempt == TRIES) {
        throw failure(supervisor.log());
      }
    }
  }

  /** The {@code host:port} for a client. It stays the same when the server is restarted. */
  public String target() {
    return LOOPBACK + ":" + port;
  }

  public URI uiAddress() {
    return URI.create("http://" + LOOPBACK + ":" + uiPort);
  }

  public long pid() {
    return supervisor.pid();
  }

  @Override
  public void close() {
    supervisor.close();
  }

  private static Child child(
      Path program, Path database, int port, int uiPort, List<String> keywords) {
    List<String> command = new ArrayList<>(List.of(program.toString(), "server", "start-dev"));
    command.addAll(
        List.of(
            "--ip=" + LOOPBACK,
            "--port=" + port,
            "--ui-port=" + uiPort,
            "--db-filename=" + database));
    PRAGMAS.forEach(pragma -> command.add("--sqlite-pragma=" + pragma));
    TUNING.forEach(setting -> command.add("--dynamic-config-value=" + setting));
    keywords.forEach(name -> command.add("--search-attribute=" + name + "=Keyword"));
    Map<String, String> environment = Child.basicEnvironment();
    environment.put("TEMPORAL_VERSION_CHECK_DISABLED", "true");

    // Its heap is small, so collecting it half as often costs little memory.
    environment.put("GOGC", "200");
    return new Child("temporal", command, environment);
  }

  /** Reads our own child's output: an answer on the port could come from somebody else's server. */
  private static boolean servesOrIsClosed(Supervisor supervisor)
      throws IOException, InterruptedException {
    boolean serving = false;
    try {
      Stopwatch waited = Stopwatch.createStarted();
      while (!serving && !supervisor.hasDied()) {
        if (waited.elapsed().compareTo(PATIENCE) > 0) {
          throw failure(supervisor.log());
        }
        Thread.sleep(POLL);
        serving = SERVING.matcher(supervisor.log().thisRun()).find();
      }
      return serving;
    } finally {
      if (!serving) {
        supervisor.close();
      }
    }
  }

  private static Refusal failure(ChildLog log) throws IOException {
    String lastWords =
        log.thisRun().strip().lines().reduce("it printed nothing", (_, last) -> last);
    return Refusal.unavailable(
        "The Temporal server did not start (%s). See %s."
            .formatted(Ascii.truncate(lastWords, 300, "..."), log.file()));
  }
}
