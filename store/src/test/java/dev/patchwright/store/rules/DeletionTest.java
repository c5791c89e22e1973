package dev.patchwright.store.rules;

import static dev.patchwright.store.Samples.NAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.repair.Finale;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Lifetime;
import dev.patchwright.store.Samples;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.Tables;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeletionTest {
  @TempDir Path folder;
  @AutoClose private Lifetime life;
  private Store store;

  @BeforeEach
  void start() {
    life = new Lifetime(StoreSettings.from(Map.of(), folder));
    store = life.store;
  }

  private List<Handover> delete(String name) {
    return store.change(change -> Deletion.of(change, name, "ada"));
  }

  @Test
  void closesTheOpenRepairAndKeepsVersionsAndApprovals() {
    String shipped = life.propose("v2");
    Lifetime.approve(store, shipped);
    String open = life.propose("v3");
    Finale finale = Promotion.finale(store, store.repair(open)).orElseThrow();

    assertThat(delete(NAME)).containsExactly(new Handover(NAME, open, null));
    store.run(change ->
        Promotion.promote(
            change, store.blobs(), open, finale, finale.proposal(), new Sender("late", null)));

    assertThat(store.find(Tables.SOURCES, NAME)).isEmpty();
    assertThat(store.repair(open).state()).isEqualTo(State.SUPERSEDED);
    assertThat(store.repair(shipped).status().by()).isEqualTo("tester");
    assertThat(store.list(Tables.VERSIONS.all())).hasSize(2);
  }

  @Test
  void aSourceThatTakesTheNameInheritsNothingThatActs() {
    Grounds inFlight = Grounds.of(store.source(NAME));
    String repair = life.propose("v2");
    long cursor = Feed.since(store, store.source(NAME), 0).cursor();
    delete(NAME);

    Source again = Samples.addSource(store);

    assertThat(store.list(Tables.VERSIONS.all())).extracting(Version::number).containsExactly(1, 2);
    assertThat(inFlight.holdFor(again)).isFalse();
    assertThat(Feed.since(store, again, 0).changes()).hasSize(1);
    assertThatThrownBy(() -> Feed.since(store, again, cursor))
        .hasMessageContaining("started again");
    assertThatThrownBy(
            () -> store.run(change -> Replay.of(change, repair, null, null, null, "ada")))
        .hasMessageContaining("deleted");
    assertThatThrownBy(
            () -> store.run(change -> Rollback.byOperator(change, store.blobs(), NAME, "ada")))
        .hasMessageContaining("none to roll back to");
  }

  @Test
  void detailPagesGoWithTheirListAndNotWithoutIt() {
    Source list = store.source(NAME);
    Settings settings =
        list.settings().withCrawl(new Crawl(null, new Crawl.Details("link", Duration.ofDays(1))));
    store.run(change -> {
      change.put(list.with(settings));
      new Sources(change, store.blobs())
          .add(
              "jobs.details",
              settings.forDetails("https://example.com/1"),
              list.live().parser(),
              list.evidence().key(),
              list.evidence().baselines().getFirst(),
              "ada");
    });

    assertThatThrownBy(() -> delete("jobs.details")).hasMessageContaining("detail pages of jobs");
    assertThat(delete(NAME)).extracting(Handover::source).containsExactly(NAME, "jobs.details");
  }

  @Test
  void aReplayThatOutlivesItsSourceStillEnds() {
    String shipped = life.propose("v2");
    Lifetime.approve(store, shipped);
    String replay =
        store.change(change -> Replay.of(change, shipped, null, null, null, "ada")).opened();
    delete(NAME);

    store.run(change -> new Repairs(change, replay).conclude(change.repair(shipped).conclusion()));

    assertThat(store.repair(replay).state()).isEqualTo(State.SUPERSEDED);
    assertThat(store.repair(replay).status().reason()).contains("was deleted");
  }
}
