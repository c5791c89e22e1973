package dev.patchwright.ui;

import dev.patchwright.ui.demo.DemoSite;
import io.javalin.http.Handler;
import org.jspecify.annotations.Nullable;

/**
 * What runs beside the web server, where it does.
 *
 * @param temporalUi our namespace in Temporal's Web UI, such as
 *     http://127.0.0.1:8233/namespaces/default
 * @param slack answers the requests that Slack signs
 */
public record Surroundings(
    @Nullable String temporalUi, @Nullable DemoSite demo, @Nullable Handler slack) {
  public static final Surroundings NONE = new Surroundings(null, null, null);
}
