package dev.patchwright.ui.api;

import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import io.javalin.config.RoutesConfig;
import org.jspecify.annotations.Nullable;

/** Says whether the notices to Slack and the webhook get through. */
public final class NoticesApi {
  private final Store store;

  public NoticesApi(Store store) {
    this.store = store;
  }

  /**
   * A channel that is switched on.
   *
   * @param problem why the last try failed; null where it did not
   */
  public record ChannelView(String name, long lastEvent, int failures, @Nullable String problem) {}

  public void addTo(RoutesConfig routes) {
    routes.get(
        "/api/notices",
        call ->
            call.json(
                store.list(Tables.CURSORS.all()).stream()
                    .map(cursor ->
                        new ChannelView(
                            cursor.channel(),
                            cursor.delivered(),
                            cursor.failures(),
                            cursor.problem()))
                    .toList()));
  }
}
