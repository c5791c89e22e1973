package dev.patchwright.ui.api;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.feed.Delta;
import dev.patchwright.core.feed.RecordChange;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Feed;
import dev.patchwright.ui.desk.Desk;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;

/** A source's added, changed and removed records, from a cursor on. */
public final class FeedApi {
  private static final int DELTAS_READ = 100;
  private static final int ENOUGH_CHANGES = 1000;

  private final Store store;

  public FeedApi(Desk desk) {
    this.store = desk.store();
  }

  public void addTo(RoutesConfig routes) {
    routes.get(
        "/api/sources/{name}/changes",
        call -> call.json(since(store.source(call.pathParam("name")), cursor(call))));
  }

  /**
   * A reply ends between two publications, so its changes always lead to records that were served.
   */
  private Reply since(Source source, long cursor) {
    List<Delta> deltas =
        store.list(Tables.DELTAS.all().of(source.name()).after(cursor).first(DELTAS_READ + 1));
    if (!deltas.isEmpty() && deltas.getFirst().number() != cursor + 1) {
      throw Refusal.conflict(
          "The changes after %d are no longer kept. Read the records afresh, and go on from cursor %d."
              .formatted(cursor, newest(source)));
    }
    if (deltas.isEmpty() && cursor > newest(source)) {
      throw Refusal.conflict(
          "The feed of %s ends at %d, so cursor %d is not one of its own. Start again with no cursor."
              .formatted(source.name(), newest(source), cursor));
    }
    List<RecordChange> changes = new ArrayList<>();
    int taken = 0;
    while (taken < Math.min(deltas.size(), DELTAS_READ) && changes.size() < ENOUGH_CHANGES) {
      changes.addAll(
          List.of(store.blobs().getJson(deltas.get(taken++).changes(), RecordChange[].class)));
    }
    return new Reply(cursor + taken, taken < deltas.size(), changes);
  }

  private long newest(Source source) {
    return Feed.newest(store, source);
  }

  private static long cursor(Context call) {
    Long cursor = Longs.tryParse(requireNonNullElse(call.queryParam("cursor"), "0"));
    if (cursor == null || cursor < 0) {
      throw Refusal.badInput(
          "\"cursor\" is the number that the last reply gave. Leave it out to start at the beginning.");
    }
    return cursor;
  }

  public record Reply(long cursor, boolean more, List<RecordChange> changes) {}
}
