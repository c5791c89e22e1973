package dev.patchwright.ui.fleet;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import dev.patchwright.store.Store;
import dev.patchwright.ui.page.Screens;
import io.javalin.http.Context;

/** The page about all sources. */
public final class FleetPages {
  private final Store store;

  public FleetPages(Store store) {
    this.store = store;
  }

  public void addTo(Screens screens) {
    screens.page("/", "fleet/page", this::fleet);
  }

  private Fleet fleet(Context call) {
    Integer page = Ints.tryParse(requireNonNullElse(call.queryParam("page"), ""));
    return Fleet.of(
        store, requireNonNullElse(call.queryParam("q"), "").strip(), requireNonNullElse(page, 1));
  }
}
