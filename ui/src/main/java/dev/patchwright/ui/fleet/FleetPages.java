package dev.patchwright.ui.fleet;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import dev.patchwright.core.Spans;
import dev.patchwright.store.Store;
import dev.patchwright.ui.desk.SmellFinder;
import dev.patchwright.ui.desk.Smells;
import dev.patchwright.ui.page.Screens;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Optional;

/** The pages about all sources: the fleet, and the report of smells, which the API gives too. */
public final class FleetPages {
  private final Store store;

  public FleetPages(Store store) {
    this.store = store;
  }

  public record Report(String period, Smells smells) {}

  public void addTo(Screens screens) {
    screens.page("/", "fleet/page", this::fleet);
    screens.page(
        "/smells",
        "fleet/smells",
        call -> new Report(Spans.exact(period(call)), SmellFinder.find(store, period(call))));
    screens.routes().get("/api/smells", call -> call.json(SmellFinder.find(store, period(call))));
  }

  private Fleet fleet(Context call) {
    Integer page = Ints.tryParse(requireNonNullElse(call.queryParam("page"), ""));
    return Fleet.of(
        store, requireNonNullElse(call.queryParam("q"), "").strip(), requireNonNullElse(page, 1));
  }

  private static Duration period(Context call) {
    return Optional.ofNullable(call.queryParam("since"))
        .map(Spans::parse)
        .orElse(Smells.USUAL_PERIOD);
  }
}
