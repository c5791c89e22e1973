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
import java.util.ArrayList;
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

  /** The same database throughout a test, empty at first. Each call stands for another process. */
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
    database.transact(transaction -> {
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
        database.transact(transaction -> {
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
    assertThatThrownBy(() ->
            database.transact(transaction -> {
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
          .forEach(i ->
              writers.execute(() ->
                  store.run(change -> change.log(source, Event.Kind.FLAGGED, "n" + i, null))));
    }
    List<Event> events = store.list(Tables.EVENTS.all());
    assertThat(events)
        .extracting(Event::number)
        .isEqualTo(LongStream.rangeClosed(1, 101).boxed().toList());
    assertThat(events).extracting(Event::text).doesNotHaveDuplicates();
  }

  @Test
  void keepsAnyIdAndOrdersEqualPositionsByIt() {
    List<String> ids = List.of("", "..", "__x__", "a", "a-b", "a/b", "x".repeat(3000), "é");
    put(ids.reversed().stream().map(id -> new Note(id, "", "", 0, "")).toArray(Note[]::new));

    assertThat(database.list(NOTES.all())).extracting(Note::id).isEqualTo(ids);
    assertThat(database.find(NOTES, "x".repeat(3000))).isPresent();
    assertThat(database.find(NOTES, "x".repeat(3001))).isEmpty();
    assertThat(database.list(NOTES.all().last(0))).isEmpty();
  }

  @Test
  void keepsADocumentOfSeveralMegabytes() {
    Note note = new Note("a", "", "", 0, "a long finding ".repeat(200_000));
    put(note);
    assertThat(database.find(NOTES, "a").orElseThrow().equals(note)).isTrue();
  }

  @Test
  void aSnapshotSeesNothingThatIsWrittenMeanwhile() {
    Note[] notes =
        IntStream.range(0, 310)
            .mapToObj(n -> new Note("n" + n, "", "", 0, "old"))
            .toArray(Note[]::new);
    put(notes);
    List<Note> seen = new ArrayList<>();
    database.snapshot(snapshot -> {
      snapshot.forEach(
          NOTES,
          note -> {
            if (seen.isEmpty()) {
              put(new Note("n99", "", "", 0, "new"), new Note("z", "", "", 0, "new"));
            }
            seen.add(note);
          });
      return true;
    });
    assertThat(seen).containsExactlyInAnyOrder(notes);
  }

  @Test
  void twoProcessesThatWriteAtOnceLoseNoEvent() {
    try (Database second = open()) {
      List<Store> stores =
          Stream.of(database, second)
              .map(it -> new Store(it, new MemoryBlobs(), InstantSource.system()))
              .toList();
      Source source = Samples.addSource(stores.getFirst());
      try (ExecutorService writers = Executors.newVirtualThreadPerTaskExecutor()) {
        IntStream.range(0, 10)
            .forEach(i ->
                writers.execute(() ->
                    stores
                        .get(i % 2)
                        .run(change -> change.log(source, Event.Kind.FLAGGED, "n" + i, null))));
      }
    }
    assertThat(database.list(Tables.EVENTS.all()))
        .extracting(Event::number)
        .isEqualTo(LongStream.rangeClosed(1, 11).boxed().toList());
  }
}
