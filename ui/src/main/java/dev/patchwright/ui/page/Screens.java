package dev.patchwright.ui.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.patchwright.core.event.Event;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.SessionCookie;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Joins paths to templates and actions. A template gets its {@code frame} and its {@code view}. */
public final class Screens {
  private static final TemplateEngine TEMPLATES =
      TemplateEngine.createPrecompiled(
          null, ContentType.Html, Screens.class.getClassLoader(), "dev.patchwright.ui.templates");

  private final RoutesConfig routes;
  private final Store store;
  private final boolean demo;

  public Screens(RoutesConfig routes, Store store, boolean demo) {
    this.routes = routes;
    this.store = store;
    this.demo = demo;
  }

  /** The log's position is read before the view, so that no event falls between the two. */
  public void page(String path, String template, Function<Context, Record> view) {
    routes.get(
        path,
        call -> render(call, template, Map.of("frame", frame(call), "view", view.apply(call))));
  }

  /** A piece that a page loads when it is opened. */
  public void fragment(String path, String template, Function<Context, Record> view) {
    routes.get(path, call -> send(call, template, view.apply(call)));
  }

  /** The page that posts it then refreshes itself. */
  public void action(String path, Consumer<Context> action) {
    routes.post(
        path,
        call -> {
          action.accept(call);
          call.status(HttpStatus.NO_CONTENT).header("HX-Trigger", "changed");
        });
  }

  /** Answers with a piece of the page. */
  public void actionThenShow(String path, String template, Function<Context, Record> action) {
    routes.post(
        path, call -> send(call.header("HX-Trigger", "changed"), template, action.apply(call)));
  }

  /** Goes on to the path that the action returns. */
  public void actionThenGo(String path, Function<Context, String> action) {
    routes.post(
        path, call -> call.header("HX-Redirect", action.apply(call)).status(HttpStatus.NO_CONTENT));
  }

  public RoutesConfig routes() {
    return routes;
  }

  public static void send(Context call, String template, Record view) {
    render(call, template, Map.of("view", view));
  }

  private static void render(Context call, String template, Map<String, Object> parameters) {
    StringOutput html = new StringOutput();
    TEMPLATES.render(template + ".jte", parameters, html);
    call.contentType("text/html; charset=utf-8").result(html.toString().getBytes(UTF_8));
  }

  private Frame frame(Context call) {
    long lastEvent =
        store.list(Tables.EVENTS.all().last(1)).stream().mapToLong(Event::number).max().orElse(0);
    return new Frame(
        Gate.operator(call), SessionCookie.csrfToken(call), call.path(), lastEvent, demo);
  }
}
