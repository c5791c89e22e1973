package dev.patchwright.ui;

import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.ui.api.OperatorsApi;
import dev.patchwright.ui.api.RepairsApi;
import dev.patchwright.ui.api.SourcesApi;
import dev.patchwright.ui.api.WorkbenchApi;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.auth.Sessions;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.http.Problem;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinBindException;
import java.util.Map;

/** The HTTP API and the operator's pages, on one port. */
public final class WebServer implements AutoCloseable {
  private final Sessions sessions;
  private final Javalin server;

  public WebServer(Desk desk, Operators operators, Readiness readiness, Surroundings surroundings) {
    this.sessions = new Sessions(desk.store(), operators);
    this.server =
        Javalin.create(
            config -> {
              configure(config);
              RoutesConfig routes = config.routes;
              routes.get("/healthz", call -> health(call, readiness));
              routes.before(new Gate(operators, sessions)::admit);
              new OperatorsApi(operators).addTo(routes);
              new WorkbenchApi(desk).addTo(routes);
              new SourcesApi(desk).addTo(routes);
              new RepairsApi(desk).addTo(routes);
              routes.exception(Exception.class, (failure, call) -> Problem.of(failure).send(call));
              routes.exception(
                  HttpResponseException.class, (failure, call) -> Problem.of(failure).send(call));
            });
  }

  private static void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.concurrency.useVirtualThreads = true;
    config.jsonMapper(new JavalinJackson(Json.MAPPER, true));
    config.http.maxRequestSize = Parts.LARGEST_REQUEST;
    config.jetty.multipartConfig.maxTotalRequestSize(Parts.LARGEST_REQUEST, SizeUnit.BYTES);
    config.jetty.multipartConfig.maxInMemoryFileSize(2, SizeUnit.MB);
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

  /**
   * A path that signs the first operator in once, and goes on to {@code next}. Its code is in the
   * fragment, which a browser sends to no server.
   */
  public String signInPath(String next) {
    return "/sign-in?next=%s#%s".formatted(next, sessions.link());
  }

  @Override
  public void close() {
    server.stop();
  }
}
