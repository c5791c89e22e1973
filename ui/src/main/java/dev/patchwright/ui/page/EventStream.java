package dev.patchwright.ui.page;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import java.io.IOException;
import java.io.OutputStream;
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

  /**
   * A stream keeps its virtual thread. Javalin's asynchronous ones log faults when the server
   * stops.
   */
  public void addTo(Screens screens) {
    screens
        .routes()
        .get(
            "/events",
            call -> {
              try {
                stream(
                    call,
                    call.contentType("text/event-stream")
                        .header("X-Accel-Buffering", "no")
                        .res()
                        .getOutputStream());
              } catch (IOException _) {
                // The browser has gone.
              }
            });
  }

  private void stream(Context request, OutputStream browser) throws IOException {
    String session = SessionCookie.secret(request);
    String source = request.queryParam("source");
    Query<Event> log =
        (source == null ? Tables.EVENTS.all() : Tables.EVENTS.all().of(source)).first(BATCH);
    long position = start(request);
    List<Event> events = List.of();
    while (!closed && sessions.identify(session).isPresent()) {
      for (Event event : events) {
        position = event.number();
        browser.write(
            "id: %s\ndata: %s\n\n".formatted(position, Json.write(event)).getBytes(UTF_8));
      }
      // A comment, since only a write shows that the browser has gone.
      browser.write(":\n".getBytes(UTF_8));
      browser.flush();
      events = next(log.after(position));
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
