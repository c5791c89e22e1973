package dev.patchwright.activities.notice;

import dev.patchwright.core.event.Event;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** A real store whose clock a test moves, and whose log it writes. */
final class Log implements AutoCloseable {
  private final AtomicReference<Instant> now =
      new AtomicReference<>(Instant.parse("2027-01-01T00:00:00Z"));
  private final AtomicLong last = new AtomicLong();
  final Store store;

  Log(Path folder) {
    store = new Store(SqliteDatabase.open(folder.resolve("store.db")), new MemoryBlobs(), now::get);
  }

  void add(Event.Kind kind, String text) {
    Event event = new Event(last.incrementAndGet(), now.get(), "jobs", null, kind, text, null);
    store.run(change -> change.put(Tables.EVENTS, event));
  }

  void flag(String... texts) {
    Stream.of(texts).forEach(text -> add(Event.Kind.FLAGGED, text));
  }

  void pass(long seconds) {
    now.updateAndGet(at -> at.plusSeconds(seconds));
  }

  static void drain(Outbox outbox) {
    while (outbox.sendNext()) {}
  }

  @Override
  public void close() {
    store.close();
  }
}
