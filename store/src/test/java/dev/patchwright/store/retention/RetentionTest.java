package dev.patchwright.store.retention;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.notice.Cursor;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.store.Lifetime;
import dev.patchwright.store.Samples;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.Tables;
import dev.patchwright.store.backup.Export;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.store.firestore.Emulator;
import dev.patchwright.store.rules.Deletion;
import dev.patchwright.store.rules.Repairs;
import dev.patchwright.store.rules.Replay;
import dev.patchwright.store.rules.Rollback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetentionTest {
  private static final RetentionPolicy POLICY =
      new RetentionPolicy(Duration.ofDays(7), Duration.ofDays(10));
  private static final Duration YEAR = Duration.ofDays(365);

  @TempDir Path folder;
  @AutoClose private Lifetime life;
  private Store store;
  private Retention retention;

  @BeforeEach
  void start() {
    use(StoreSettings.from(Map.of(), folder.resolve("data")));
  }

  private void use(StoreSettings settings) {
    life = new Lifetime(settings);
    store = life.store;
    retention = new Retention(store, POLICY);
  }

  /** Twice, since blobs go one run after their documents. */
  private void clearUpAfter(Duration time) {
    life.pass(time);
    retention.run();
    retention.run();
    assertThat(Export.to(folder.resolve("backup"), store).missing()).isEmpty();
  }

  private void checks(Outcome outcome, int count) {
    IntStream.range(0, count).forEach(_ -> life.check(outcome, "at " + store.now()));
  }

  private long bytesOnDisk() throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("data"))) {
      // The write-ahead log has a cap of its own, and is emptied when the store closes.
      return files
          .filter(Files::isRegularFile)
          .filter(file -> !file.toString().endsWith("-wal"))
          .mapToLong(file -> file.toFile().length())
          .sum();
    }
  }

  @Test
  void diskUseLevelsOff() throws IOException {
    List<Long> sizes = new ArrayList<>();
    for (int day = 1; day <= 75; day++) {
      if (day % 5 == 0) {
        life.propose("patch of day " + day);
      }
      checks(Outcome.HEALTHY, 3);
      life.pass(Duration.ofDays(1));
      assertThat(retention.runIfDue()).isPresent();
      if (day % 25 == 0) {
        sizes.add(bytesOnDisk());
      }
    }
    System.out.println("Bytes on disk on days 25, 50 and 75: " + sizes);
    assertThat(sizes.getLast()).isLessThan(sizes.getFirst() * 5 / 4);
    assertThat(Export.to(folder.resolve("backup"), store).missing()).isEmpty();
  }

  @Test
  void aRepairThatWaitedAYearHasItsGapAndStillShips() {
    Check healthy = life.check(Outcome.HEALTHY, "before");
    String repair = life.propose("v2");
    life.annotate(repair);
    checks(Outcome.DRIFTED, 30);
    clearUpAfter(YEAR);
    assertThat(store.find(Tables.CHECKS, healthy.id())).isEmpty();
    assertThat(store.blobs().find(healthy.output().page().body())).isPresent();
    assertThat(store.list(Tables.ANSWERS.all())).hasSize(1);

    Lifetime.approve(store, repair);
    clearUpAfter(Duration.ofDays(1));
    assertThat(store.source(Samples.NAME).live().version()).isEqualTo(2);
    assertThat(store.list(Tables.CHECKS.all())).as("the backfill may still run").hasSize(31);

    clearUpAfter(POLICY.checks());
    assertThat(store.list(Tables.CHECKS.all())).hasSize(20);
  }

  @Test
  void decisionsAndVersionsStayWithTheirStoriesAndEvidence() {
    String shipped = life.propose("v2");
    Lifetime.approve(store, shipped);
    String rejected = life.propose("v3");
    store.run(change -> new Repairs(change, rejected).reject(new Sender("tester", null), "No."));
    checks(Outcome.HEALTHY, 3);
    List<Event> story = store.list(Tables.EVENTS.all().tagged(shipped));
    String recovered = life.propose("v4");
    life.annotate(recovered);
    checks(Outcome.HEALTHY, 25);
    store.run(
        change -> change.log(change.source(Samples.NAME), Event.Kind.FLAGGED, "The newest.", null));

    clearUpAfter(YEAR);

    assertThat(store.list(Tables.REPAIRS.all()))
        .extracting(Repair::id)
        .containsExactly(shipped, rejected);
    assertThat(store.list(Tables.VERSIONS.all())).hasSize(2);
    assertThat(store.list(Tables.MODEL_CALLS.all())).hasSize(1);
    assertThat(store.list(Tables.EVENTS.all().tagged(shipped))).isEqualTo(story);
    assertThat(store.list(Tables.EVENTS.all().tagged("")))
        .extracting(Event::kind)
        .containsExactly(Event.Kind.ADDED, Event.Kind.FLAGGED);
    assertThat(store.list(Tables.EVENTS.all().tagged(recovered))).isEmpty();
    assertThat(
            List.of(
                Tables.TICKETS,
                Tables.ANSWERS,
                Tables.REVIEWS,
                Tables.DIAGNOSES,
                Tables.SLACK_MESSAGES))
        .allMatch(table -> store.list(table.all()).isEmpty());
    assertThat(store.blobs().find(Blob.of("v4").hash())).isEmpty();
    assertThat(
            store
                .change(change -> Replay.of(change, rejected, null, null, null, "tester"))
                .opened())
        .isNotNull();
    store.run(change -> Rollback.byOperator(change, store.blobs(), Samples.NAME, "tester"));
    assertThat(store.blobs().find(store.source(Samples.NAME).live().parser()))
        .contains(Blob.of("v1"));
  }

  @Test
  void eventsStayUntilEveryChannelHasSentThem() {
    life.propose("v2");
    checks(Outcome.HEALTHY, 3);
    store.run(change ->
        change.put(Tables.CURSORS, new Cursor("slack", 2, null, Samples.START, 9, "It is down.")));
    List<Event> unsent = store.list(Tables.EVENTS.all().after(2));

    clearUpAfter(YEAR);

    assertThat(store.list(Tables.EVENTS.all().after(1))).isEqualTo(unsent).hasSizeGreaterThan(2);
  }

  @Test
  void knownPagesGoOnlyOnceTheSourceHasLongDoneWithoutThem() {
    life.fillEveryTable();
    clearUpAfter(YEAR);
    assertThat(store.list(Tables.KNOWN_PAGES.all())).hasSize(1);
    assertThat(store.list(Tables.PASSES.all())).isEmpty();
    assertThat(store.list(Tables.HOST_LINES.all())).isEmpty();

    checks(Outcome.HEALTHY, 3);
    clearUpAfter(Duration.ZERO);
    assertThat(store.list(Tables.KNOWN_PAGES.all())).isEmpty();
  }

  @Test
  void aBlobThatOnlyAWorkflowKnowsOutlastsADay() {
    Hash pushed = store.blobs().put(Blob.of("a pushed page"));
    clearUpAfter(Duration.ofDays(1));
    assertThat(store.blobs().find(pushed)).isPresent();
    clearUpAfter(Duration.ofDays(2));
    assertThat(store.blobs().find(pushed)).isEmpty();
  }

  @Test
  void aStoreSweepsNoBlobsThatAreAnothers() {
    life.check(Outcome.HEALTHY, "only in the first store");
    retention.run();
    Map<String, String> shared =
        Map.of(BlobSettings.VARIABLE, folder.resolve("data/blobs").toString());
    try (Lifetime second = new Lifetime(StoreSettings.from(shared, folder.resolve("second")))) {
      second.pass(YEAR);
      assertThatThrownBy(new Retention(second.store, POLICY)::run)
          .hasMessageContaining("belong to another store");
    }
    clearUpAfter(Duration.ZERO);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void ofSeveralInstancesOneDoesTheWork(boolean onFirestore) {
    if (onFirestore) {
      StoreSettings firestore = StoreSettings.from(Emulator.shared().environment(), folder);
      life.close();
      use(firestore);
    }
    life.propose("v2");
    checks(Outcome.HEALTHY, 3);
    Hash useless = store.blobs().put(Blob.of("useless"));
    life.pass(YEAR);

    List<Retention.Dropped> runs =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(
                    new Retention(store, POLICY)::runIfDue, Thread::startVirtualThread))
            .limit(4)
            .toList()
            .stream()
            .flatMap(run -> run.join().stream())
            .toList();

    assertThat(runs).hasSize(1);
    assertThat(store.list(Tables.REPAIRS.all())).isEmpty();
    assertThat(store.blobs().find(useless)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "7d", "99999999999"})
  void refusesDaysThatAreNone(String days) {
    assertThatThrownBy(() -> RetentionPolicy.from(Map.of("PATCHWRIGHT_KEEP_CHECKS_DAYS", days)))
        .hasMessageContainingAll("PATCHWRIGHT_KEEP_CHECKS_DAYS", days);
  }

  @Test
  void aDeletedSourceLeavesOnlyItsVersionsAndDecisions() {
    Lifetime.approve(store, life.propose("v2"));
    checks(Outcome.HEALTHY, 3);
    store.run(change -> Deletion.of(change, Samples.NAME, "tester"));

    clearUpAfter(YEAR);

    assertThat(store.list(Tables.CHECKS.all())).isEmpty();
    assertThat(store.list(Tables.DELTAS.all())).isEmpty();
    assertThat(store.list(Tables.REPAIRS.all())).hasSize(1);
    assertThat(store.list(Tables.VERSIONS.all())).hasSize(2);
  }
}
