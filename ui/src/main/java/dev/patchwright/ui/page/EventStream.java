package dev.patchwright.ui.page;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import dev.patchwright.core.Json;
import dev.patchwright.core.event.Event;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Query;
import dev.patchwright.ui.auth.SessionCookie;
import dev.patchwright.ui.auth.Sessions;
import io.javalin.http.Context;
import io.javalin.http.sse.SseClient;
import java.time.Duration;
import java.util.List;

/**
 * The log as server-sent events. It is read from the store, so any instance can carry a stream on.
 */
public final class EventStream implements AutoCloseable {
  private static final Duration HEARTBEAT = Duration.ofSeconds(15);
  private static final int BATCH = 200;

  private final Store store;
  private final Sessions sessions;
  private volatile boolean closed;

  public EventStream(Store store, Sessions sessions) {
    this.store = store;
    this.sessions = sessions;
  }

  public void addTo(Screens screens) {
    screens.routes().sse("/events", this::stream);
  }

  private void stream(SseClient client) {
    Context request = client.ctx();
    String session = SessionCookie.secret(request);
    String source = request.queryParam("source");
    Query<Event> log =
        (source == null ? Tables.EVENTS.all() : Tables.EVENTS.all().of(source)).first(BATCH);
    long position = start(request);
    while (!client.terminated()) {
      List<Event> events = next(log.after(position));
      if (closed || sessions.identify(session).isEmpty()) {
        return;
      }
      for (Event event : events) {
        position = event.number();
        client.sendEvent("message", Json.write(event), Long.toString(position));
      }
      // Only a write shows that the browser has gone.
      client.sendComment("");
    }
  }

  private List<Event> next(Query<Event> unsent) {
    return store.await(
        () -> closed ? List.of() : store.list(unsent),
        events -> closed || !events.isEmpty(),
        HEARTBEAT);
  }

  private static long start(Context request) {
    String after =
        requireNonNullElse(
            request.header("Last-Event-ID"), requireNonNullElse(request.queryParam("after"), ""));
    return requireNonNullElse(Longs.tryParse(after), 0L);
  }

  @Override
  public void close() {
    closed = true;
  }
}
