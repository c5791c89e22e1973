package dev.patchwright.ui;

import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.Store;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.auth.Sessions;
import dev.patchwright.ui.auth.Throttle;
import dev.patchwright.ui.http.Problem;
import dev.patchwright.ui.http.RateLimit;
import dev.patchwright.ui.http.UploadRoom;
import dev.patchwright.ui.metrics.Meters;
import dev.patchwright.ui.page.Policy;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinBindException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.jetty.util.component.Graceful;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What every server of ours has: the gate, health, meters, and errors as problem documents. */
public final class Listener implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Listener.class);

  private final Meters meters;
  private final Javalin server;

  Listener(Gate gate, Readiness readiness, Meters meters, Consumer<JavalinConfig> more) {
    this.meters = meters;
    this.server =
        Javalin.create(config -> {
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.startup.startupWatcherEnabled = false;
          config.concurrency.useVirtualThreads = true;
          config.jsonMapper(new JavalinJackson(Json.MAPPER, true));
          config.routes.before(Policy::apply);
          new Throttle(gate, new RateLimit(), new UploadRoom()).addTo(config.routes);
          config.routes.get("/healthz", call -> health(call, readiness));
          meters.addTo(config.routes);
          more.accept(config);
        });
  }

  /** For a worker, which serves nothing else. */
  public static Listener forMonitoring(Store store, Operators operators, Readiness readiness) {
    return new Listener(
        new Gate(operators, new Sessions(store, operators)),
        readiness,
        new Meters(),
        config -> {
          config.routes.exception(
              Exception.class, (failure, call) -> Problem.of(failure).send(call));
          config.routes.exception(
              HttpResponseException.class, (failure, call) -> Problem.of(failure).send(call));
        });
  }

  private static void health(Context call, Readiness readiness) {
    readiness
        .missing()
        .ifPresentOrElse(
            cause -> Problem.of(HttpStatus.SERVICE_UNAVAILABLE, cause).send(call),
            () -> call.json(Map.of("status", "ready")));
  }

  /** Returns the port, which the system chooses where 0 is asked for. */
  public int start(String host, int port) {
    try {
      return server.start(host, port).port();
    } catch (JavalinBindException _) {
      throw Refusal.conflict(
          "Port %d of %s can't be listened on; it may be in use. Choose another with --port."
              .formatted(port, host));
    }
  }

  /** Takes no more connections, and gives the requests that are under way a while to finish. */
  void drain(Duration limit) {
    try {
      Graceful.shutdown(server.jettyServer().server()).get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException _) {
      LOG.debug("Requests that took over {} are cut off.", limit);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    server.stop();
    meters.close();
  }
}
