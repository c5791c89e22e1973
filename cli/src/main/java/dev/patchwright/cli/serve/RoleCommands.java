package dev.patchwright.cli.serve;

import com.google.common.base.Strings;
import dev.patchwright.activities.model.ModelSettings;
import dev.patchwright.cli.process.Foreground;
import dev.patchwright.cli.process.Parts;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.core.Refusal;
import dev.patchwright.sandbox.worker.SandboxWorker;
import dev.patchwright.store.retention.RetentionPolicy;
import dev.patchwright.ui.Listener;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.workflows.browse.BrowserSupply;
import dev.patchwright.workflows.client.WorkerProcess;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Each role as a process of its own. Any number of each may share a Temporal and a store. */
public final class RoleCommands {
  private static final Logger LOG = LoggerFactory.getLogger(RoleCommands.class);
  private static final String SETTINGS =
      "TEMPORAL_ADDRESS, PATCHWRIGHT_STORE and the other variables are in docs/operations.md.";

  private RoleCommands() {}

  @Command(
      name = "worker",
      header = "Run the workflows, against any Temporal.",
      description = {"With --port, it serves /healthz and /metrics.", SETTINGS})
  public static final class Worker implements Callable<Integer> {
    @Mixin private ServeOptions serve = new ServeOptions();
    @Mixin private DataOption data = new DataOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
      Map<String, String> environment = System.getenv();
      WorkerRole worker =
          new WorkerRole(
              ModelSettings.from(environment),
              RetentionPolicy.from(environment),
              Fetchers.polite(environment));
      return stayUp(parts -> {
        Backends backends = Backends.reach(parts, environment, data.folder());
        String monitoring = serve.hasPort() ? monitor(parts, backends, environment) : "";
        worker.start(
            parts, backends, BrowserSupply.external(backends.client()), WorkerProcess.DRAIN);
        return "The worker is ready" + monitoring;
      });
    }

    /** It need not hold the first operator's token: a stored one opens it as well. */
    private String monitor(Parts parts, Backends backends, Map<String, String> environment)
        throws IOException {
      Operators operators =
          new Operators(backends.store(), TokenFile.given(environment).orElseGet(TokenFile::fresh));
      Listener listener =
          parts.add(Listener.forMonitoring(backends.store(), operators, backends.readiness()));
      InetSocketAddress listen = serve.address();
      return " on port " + listener.start(listen.getHostString(), listen.getPort());
    }
  }

  @Command(
      name = "web",
      header = "Serve the pages and the API, against any Temporal.",
      description = SETTINGS)
  public static final class Web implements Callable<Integer> {
    @Mixin private ServeOptions serve = new ServeOptions();
    @Mixin private DataOption data = new DataOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
      Map<String, String> environment = System.getenv();
      String token =
          TokenFile.given(environment)
              .orElseThrow(() ->
                  Refusal.badInput(
                      "All web servers must share a token. Set %s, such as to the output of `openssl rand -hex 32`."
                          .formatted(TokenFile.VARIABLE)));
      String temporalUi =
          Strings.emptyToNull(environment.getOrDefault("PATCHWRIGHT_TEMPORAL_UI", "").strip());
      InetSocketAddress listen = serve.address();
      return stayUp(parts -> {
        WebRole web =
            new WebRole(
                Backends.reach(parts, environment, data.folder()),
                environment,
                token,
                temporalUi,
                null);
        return "The web server is ready at "
            + web.start(parts.add(Parts.sideBySide()), listen, WorkerProcess.DRAIN);
      });
    }
  }

  @Command(
      name = "sandbox",
      header = "Run parsers for the workers, with no credentials.",
      description = SETTINGS)
  public static final class Sandbox implements Callable<Integer> {
    @Override
    public Integer call() throws InterruptedException {
      SandboxWorker.run(System.getenv());
      return Exit.DONE;
    }
  }

  private static int stayUp(Parts.Assembly<String> role) throws IOException, InterruptedException {
    LOG.info("{}", Foreground.start(role));
    Thread.currentThread().join();
    return Exit.DONE;
  }
}
