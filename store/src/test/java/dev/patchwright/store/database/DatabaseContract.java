package dev.patchwright.store.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Samples;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.database.Table.Index;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every database must do. */
public abstract class DatabaseContract {
  record Note(String id, String source, String tag, long position, String text) {}

  private static final Table<Note> NOTES =
      new Table<>(
          "notes", Note.class, it -> new Index(it.id(), it.source(), it.tag(), it.position()));

  private Database database;

  /** An empty database. */
  protected abstract Database open();

  @BeforeEach
  void start() {
    database = open();
  }

  @AfterEach
  void stop() {
    database.close();
  }

  private void put(Note... notes) {
    database.transact(
        transaction -> {
          Stream.of(notes).forEach(note -> transaction.put(NOTES, note));
          return true;
        });
  }

  @Test
  void keepsAnyText() {
    Note note = new Note("a", "s", "t", 1, "naïve \0 '; -- 😀 </script>");
    put(note);
    assertThat(database.find(NOTES, "a")).contains(note);
    assertThat(database.find(NOTES, "A")).isEmpty();
  }

  @Test
  void findsNothingUnderAnIdThatNoDocumentCouldHave() {
    assertThat(Stream.of("", "..", "a/b", "__x__", "x".repeat(3000)))
        .allMatch(id -> database.find(NOTES, id).isEmpty());
  }

  @Test
  void listsBySourceTagAndPosition() {
    put(
        new Note("a", "s", "red", 3, ""),
        new Note("b", "s", "blue", 1, ""),
        new Note("c", "t", "red", 2, ""),
        new Note("d", "s", "red", 2, ""));
    assertThat(database.list(NOTES.all())).extracting(Note::id).containsExactly("b", "c", "d", "a");
    assertThat(database.list(NOTES.all().of("s").last(2)))
        .extracting(Note::id)
        .containsExactly("a", "d");
    assertThat(database.list(NOTES.all().tagged("red").after(2)))
        .extracting(Note::id)
        .containsExactly("a");
    assertThat(database.list(NOTES.all().of("s").tagged("red").before(3)))
        .extracting(Note::id)
        .containsExactly("d");
  }

  @Test
  void aTransactionSeesItsOwnWrites() {
    put(new Note("old", "", "", 0, ""));
    List<Boolean> seen =
        database.transact(
            transaction -> {
              transaction.put(NOTES, new Note("new", "", "", 0, ""));
              transaction.delete(NOTES, "old");
              return List.of(
                  transaction.find(NOTES, "new").isPresent(),
                  transaction.find(NOTES, "old").isPresent());
            });
    assertThat(seen).containsExactly(true, false);
  }

  @Test
  void aTransactionThatThrowsWritesNothing() {
    Refusal refusal = Refusal.conflict("no");
    assertThatThrownBy(
            () ->
                database.transact(
                    transaction -> {
                      transaction.put(NOTES, new Note("a", "", "", 0, ""));
                      throw refusal;
                    }))
        .isSameAs(refusal);
    assertThat(database.list(NOTES.all())).isEmpty();
  }

  @Test
  void aHundredConcurrentWritersLoseNoEvent() {
    Store store = new Store(database, new MemoryBlobs(), InstantSource.system());
    Source source = Samples.addSource(store);
    try (ExecutorService writers = Executors.newVirtualThreadPerTaskExecutor()) {
      IntStream.range(0, 100)
          .forEach(
              i ->
                  writers.execute(
                      () ->
                          store.run(
                              change -> change.log(source, Event.Kind.FLAGGED, "n" + i, null))));
    }
    List<Event> events = store.list(Tables.EVENTS.all());
    assertThat(events)
        .extracting(Event::number)
        .isEqualTo(LongStream.rangeClosed(1, 101).boxed().toList());
    assertThat(events).extracting(Event::text).doesNotHaveDuplicates();
  }
}
