package dev.patchwright.ui.api;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.Store;
import dev.patchwright.store.rules.Feed;
import dev.patchwright.ui.desk.Desk;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** A source's added, changed and removed records, from a cursor on. */
public final class FeedApi {
  private final Store store;

  public FeedApi(Desk desk) {
    this.store = desk.store();
  }

  public void addTo(RoutesConfig routes) {
    routes.get(
        "/api/sources/{name}/changes",
        call -> call.json(Feed.since(store, store.source(call.pathParam("name")), cursor(call))));
  }

  private static long cursor(Context call) {
    Long cursor = Longs.tryParse(requireNonNullElse(call.queryParam("cursor"), "0"));
    if (cursor == null || cursor < 0) {
      throw Refusal.badInput(
          "\"cursor\" is the number that the last reply gave. Leave it out to start at the beginning.");
    }
    return cursor;
  }
}
