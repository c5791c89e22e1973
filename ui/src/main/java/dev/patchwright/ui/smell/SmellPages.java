package dev.patchwright.ui.smell;

import dev.patchwright.core.Spans;
import dev.patchwright.store.Store;
import dev.patchwright.ui.page.Screens;
import io.javalin.http.Context;
import java.time.Duration;

/** The report of smells, as a page and as JSON. */
public final class SmellPages {
  private final Store store;

  public SmellPages(Store store) {
    this.store = store;
  }

  public record Report(String period, Smells smells) {}

  public void addTo(Screens screens) {
    screens.page("/smells", "smell/page", this::report);
    screens.routes().get("/api/smells", call -> call.json(report(call).smells()));
  }

  private Report report(Context call) {
    String since = call.queryParam("since");
    Duration period = since == null ? Smells.USUAL_PERIOD : Spans.parse(since);
    return new Report(Spans.exact(period), SmellFinder.find(store, period));
  }
}
