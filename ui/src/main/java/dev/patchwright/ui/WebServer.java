package dev.patchwright.ui;

import dev.patchwright.ui.api.ApplyApi;
import dev.patchwright.ui.api.BrowserApi;
import dev.patchwright.ui.api.CostApi;
import dev.patchwright.ui.api.DownloadsApi;
import dev.patchwright.ui.api.FeedApi;
import dev.patchwright.ui.api.HistoryApi;
import dev.patchwright.ui.api.NoticesApi;
import dev.patchwright.ui.api.OperatorsApi;
import dev.patchwright.ui.api.RepairsApi;
import dev.patchwright.ui.api.SourcesApi;
import dev.patchwright.ui.api.WorkbenchApi;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.auth.Sessions;
import dev.patchwright.ui.demo.DemoPages;
import dev.patchwright.ui.demo.DemoSite;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.fleet.FleetPages;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.metrics.Meters;
import dev.patchwright.ui.operator.OperatorPages;
import dev.patchwright.ui.page.EventStream;
import dev.patchwright.ui.page.Failures;
import dev.patchwright.ui.page.Screens;
import dev.patchwright.ui.page.SignInPages;
import dev.patchwright.ui.repair.Cards;
import dev.patchwright.ui.repair.RepairPages;
import dev.patchwright.ui.smell.SmellPages;
import dev.patchwright.ui.source.AddPages;
import dev.patchwright.ui.source.SourcePages;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.HttpResponseException;
import io.javalin.http.staticfiles.Location;
import java.time.Duration;

/** The HTTP API and the operator's pages, on one port. */
public final class WebServer implements AutoCloseable {
  private final Sessions sessions;
  private final EventStream events;
  private final Listener server;

  public WebServer(Desk desk, Operators operators, Readiness readiness, Surroundings surroundings) {
    this.sessions = new Sessions(desk.store(), operators);
    this.events = new EventStream(desk.store(), sessions);
    this.server =
        new Listener(
            new Gate(operators, sessions),
            readiness,
            new Meters().withTotalsOf(desk.store(), readiness),
            config -> {
              configure(config);
              RoutesConfig routes = config.routes;
              addApi(routes, desk, operators);

              if (surroundings.slack() != null) {
                routes.post("/slack/events", surroundings.slack());
              }
              addPages(routes, desk, operators, surroundings);
              routes.exception(Exception.class, Failures::send);
              routes.exception(HttpResponseException.class, Failures::send);
            });
  }

  private static void addApi(RoutesConfig routes, Desk desk, Operators operators) {
    new OperatorsApi(operators).addTo(routes);
    new WorkbenchApi(desk).addTo(routes);
    new SourcesApi(desk).addTo(routes);
    new FeedApi(desk).addTo(routes);
    new ApplyApi(desk).addTo(routes);
    new HistoryApi(desk.store()).addTo(routes);
    new DownloadsApi(desk.store()).addTo(routes, "/api");
    new NoticesApi(desk.store()).addTo(routes);
    new RepairsApi(desk).addTo(routes);
    new BrowserApi(desk.store()).addTo(routes);
    new CostApi(desk.store()).addTo(routes);
  }

  private void addPages(
      RoutesConfig routes, Desk desk, Operators operators, Surroundings surroundings) {
    DemoSite demo = surroundings.demo();
    Screens screens = new Screens(routes, desk.store(), demo != null);
    Cards cards = new Cards(desk.store(), surroundings.temporalUi());
    events.addTo(screens);
    new SignInPages(sessions).addTo(screens);
    new FleetPages(desk.store()).addTo(screens);
    new SourcePages(desk).addTo(screens);
    new AddPages(desk).addTo(screens);
    new RepairPages(desk, cards).addTo(screens);
    new SmellPages(desk.store()).addTo(screens);
    new OperatorPages(operators).addTo(screens);
    new DownloadsApi(desk.store()).addTo(routes, "");
    new BrowserApi(desk.store()).addFilesTo(routes, "");
    if (demo != null) {
      new DemoPages(desk, demo, cards).addTo(screens);
    }
  }

  private static void configure(JavalinConfig config) {
    config.http.maxRequestSize = Parts.LARGEST_REQUEST;
    config.jetty.multipartConfig.maxTotalRequestSize(Parts.LARGEST_REQUEST, SizeUnit.BYTES);
    config.jetty.multipartConfig.maxInMemoryFileSize(2, SizeUnit.MB);
    config.staticFiles.enableWebjars();
    config.staticFiles.add(files -> {
      files.hostedPath = "/assets";
      files.directory = "/dev/patchwright/ui/assets";
      files.location = Location.CLASSPATH;
    });
  }

  /** Returns the port, which the system chooses where 0 is asked for. */
  public int start(String host, int port) {
    return server.start(host, port);
  }

  /** Takes no more connections, and gives the requests that are under way a while to finish. */
  public void drain(Duration limit) {
    events.close();
    server.drain(limit);
  }

  /**
   * A path that signs the first operator in once, and goes on to {@code next}. Its code is in the
   * fragment, which no server or proxy logs.
   */
  public String signInPath(String next) {
    return SignInPages.pathTo(next) + "#" + sessions.link();
  }

  @Override
  public void close() {
    events.close();
    server.close();
  }
}
