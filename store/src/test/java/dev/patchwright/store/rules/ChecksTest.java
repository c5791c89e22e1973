package dev.patchwright.store.rules;

import static dev.patchwright.store.Samples.NAME;
import static dev.patchwright.store.Samples.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Ids;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.store.Samples;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.sqlite.SqliteDatabase;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChecksTest {
  @TempDir Path folder;
  private Store store;

  @BeforeEach
  void addSource() {
    store =
        new Store(
            SqliteDatabase.open(folder.resolve("db")), new MemoryBlobs(), InstantSource.system());
    Samples.addSource(store);
  }

  @AfterEach
  void close() {
    store.close();
  }

  private Recording record(String id, Grounds grounds, Outcome outcome, int day, String title) {
    Inspection inspection =
        Inspection.of(
            Judgement.of(outcome, "Because."),
            Samples.output(store, START.plus(Duration.ofDays(day)), title),
            null);
    return store.change(
        change -> new Checks(change, store.blobs()).record(id, grounds, inspection, null));
  }

  private void check(Outcome outcome, int day, String title) {
    assertThat(record(Ids.next(), Grounds.of(store.source(NAME)), outcome, day, title))
        .isInstanceOf(Recording.Recorded.class);
  }

  private String served() {
    return store
        .blobs()
        .getRows(store.source(NAME).published().rows())
        .getFirst()
        .get("title")
        .plain();
  }

  private long logged(Event.Kind kind) {
    return store.list(Tables.EVENTS.all()).stream().filter(event -> event.kind() == kind).count();
  }

  @ParameterizedTest
  @EnumSource(names = "HEALTHY", mode = EnumSource.Mode.EXCLUDE)
  void onlyAHealthyCheckPublishesOrBecomesABaseline(Outcome outcome) {
    Evidence before = store.source(NAME).evidence();
    check(outcome, 1, "suspect");
    assertThat(served()).isEqualTo("first");
    assertThat(store.source(NAME).evidence()).isEqualTo(before);
  }

  @Test
  void keepsSeveralGenerationsThatDiffer() {
    IntStream.rangeClosed(1, 9)
        .forEach(day -> check(Outcome.HEALTHY, day, "title " + Math.min(day, 5)));
    assertThat(store.source(NAME).evidence().baselines())
        .extracting(
            baseline -> store.blobs().getRows(baseline.rows()).getFirst().get("title").plain())
        .containsExactly("title 5", "title 4", "title 3", "title 2");
  }

  @Test
  void freezesTheBaselinesUntilTheSourceHasRecovered() {
    Evidence before = store.source(NAME).evidence();
    check(Outcome.DRIFTED, 1, "wrong");
    check(Outcome.HEALTHY, 2, "second");
    check(Outcome.HEALTHY, 3, "third");
    assertThat(store.source(NAME).evidence()).isEqualTo(before);
    assertThat(served()).isEqualTo("third");
    check(Outcome.HEALTHY, 4, "fourth");
    assertThat(store.source(NAME).evidence().baselines()).hasSize(2);
  }

  @Test
  void aSlowCheckOfAnOlderPageDoesNotReplaceNewerRecords() {
    check(Outcome.HEALTHY, 2, "newer");
    check(Outcome.HEALTHY, 1, "older");
    assertThat(served()).isEqualTo("newer");
  }

  @Test
  void recordingTwiceOpensOneRepair() {
    Grounds grounds = Grounds.of(store.source(NAME));
    Recording first = record("same", grounds, Outcome.DRIFTED, 1, "wrong");
    assertThat(record("same", grounds, Outcome.DRIFTED, 1, "wrong")).isEqualTo(first);
    assertThat(store.list(Tables.REPAIRS.all())).hasSize(1);
  }

  @Test
  void aCheckThatRacedAnotherIntoTheSameBreakIsJudgedAgain() {
    Grounds grounds = Grounds.of(store.source(NAME));
    check(Outcome.DRIFTED, 1, "wrong");
    assertThat(record("late", grounds, Outcome.DRIFTED, 1, "wrong"))
        .isInstanceOf(Recording.Outdated.class);
  }

  @Test
  void aSourceThatStaysBlockedIsFlaggedOnce() {
    IntStream.rangeClosed(1, 2).forEach(day -> check(Outcome.BLOCKED, day, "wall"));
    assertThat(logged(Event.Kind.FLAGGED)).isZero();
    IntStream.rangeClosed(3, 8).forEach(day -> check(Outcome.BLOCKED, day, "wall"));
    check(Outcome.HEALTHY, 9, "back");
    assertThat(logged(Event.Kind.FLAGGED)).isOne();
    assertThat(logged(Event.Kind.CLEARED)).isOne();
  }

  @Test
  void recordsThatStopChangingAreFlaggedOnce() {
    IntStream.rangeClosed(1, 10)
        .forEach(day -> check(Outcome.HEALTHY, day, "title " + Math.min(day, 6)));
    assertThat(logged(Event.Kind.FLAGGED)).isZero();
    IntStream.rangeClosed(11, 30).forEach(day -> check(Outcome.HEALTHY, day, "title 6"));
    assertThat(logged(Event.Kind.FLAGGED)).isOne();
    assertThat(logged(Event.Kind.CLEARED)).isZero();
    IntStream.rangeClosed(31, 32).forEach(day -> check(Outcome.HEALTHY, day, "title " + day));
    assertThat(logged(Event.Kind.CLEARED)).isOne();
  }

  @Test
  void recordsThatNeverChangedAreNotStale() {
    IntStream.rangeClosed(1, 30).forEach(day -> check(Outcome.HEALTHY, day * 10, "first"));
    assertThat(logged(Event.Kind.FLAGGED)).isZero();
  }

  @Test
  void anEmptyListIsToldOnce() {
    IntStream.rangeClosed(1, 3).forEach(day -> check(Outcome.EMPTY, day, "none"));
    assertThat(logged(Event.Kind.EMPTIED)).isOne();
    IntStream.rangeClosed(4, 5).forEach(day -> check(Outcome.HEALTHY, day, "back"));
    assertThat(logged(Event.Kind.CLEARED)).isOne();
  }

  @Test
  void theEndOfABreakWhoseRepairWasRejectedIsTold() {
    check(Outcome.DRIFTED, 1, "wrong");
    String repair = store.source(NAME).openRepair();
    store.run(change -> new Repairs(change, repair).reject(new Sender("oncall", null), ""));
    IntStream.rangeClosed(2, 6).forEach(day -> check(Outcome.HEALTHY, day, "back"));
    assertThat(logged(Event.Kind.CLEARED)).isOne();
  }

  @Test
  void aSlowCheckOfAnOlderEmptyPageClearsNothing() {
    store.run(change ->
        new Sources(change, store.blobs())
            .configure(NAME, it -> it.withEmptyClears(true), "Allowed.", "ada"));
    check(Outcome.HEALTHY, 2, "newer");
    check(Outcome.EMPTY, 1, "No results");
    assertThat(served()).isEqualTo("newer");
    check(Outcome.EMPTY, 3, "No results");
    assertThat(store.blobs().getRows(store.source(NAME).published().rows())).isEmpty();
  }
}
