package dev.patchwright.store.rules;

import static dev.patchwright.store.Samples.NAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Lifetime;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepairsTest {
  @TempDir Path folder;
  @AutoClose private Lifetime life;
  private Store store;

  @BeforeEach
  void start() {
    life = new Lifetime(StoreSettings.from(Map.of(), folder));
    store = life.store;
  }

  private void giveUp(String id) {
    boolean wasWorking = store.change(change -> new Repairs(change, id).giveUp("A slip."));
    assertThat(wasWorking).isTrue();
  }

  @Test
  void aSearchThatIsGivenUpEndsUnprovenWithItsCause() {
    String id = life.check(Outcome.DRIFTED, "broken").repair();

    giveUp(id);

    assertThat(store.repair(id).state()).isEqualTo(State.UNPROVEN);
    assertThat(store.repair(id).status().reason()).contains("A slip.");
  }

  @Test
  void givingUpCostsNoProposal() {
    String id = life.propose("v2");
    Attempt proposal = store.repair(id).proposal();
    store.run(change -> new Repairs(change, id).takePatch(new Sender("ada", null)));

    giveUp(id);

    assertThat(store.repair(id).state()).isEqualTo(State.AWAITING_APPROVAL);
    assertThat(store.repair(id).proposal()).isEqualTo(proposal);
  }

  @Test
  void theRowsOfAShippedFixAreCounted() {
    String id = life.propose("v2");
    List<Integer> before = store.source(NAME).health().counts();

    Lifetime.approve(store, id);

    assertThat(store.source(NAME).health().counts())
        .hasSize(before.size() + 1)
        .endsWith(store.repair(id).proposal().count());
  }

  @Test
  void aSourceWhoseFixIsRolledBackIsDriftedUntilACheckSaysOtherwise() {
    Lifetime.approve(store, life.propose("v2"));

    store.run(change -> Rollback.byOperator(change, store.blobs(), NAME, "ada"));
    assertThat(store.source(NAME).health().outcome()).isEqualTo(Outcome.DRIFTED);
    assertThat(store.source(NAME).health().reason()).contains("from before the break");

    life.check(Outcome.HEALTHY, "the old layout is back");
    assertThat(store.source(NAME).health().outcome()).isEqualTo(Outcome.HEALTHY);
  }

  @Test
  void rollingAnEditBackRaisesNoAlarm() {
    Source source = store.source(NAME);
    Hash edited = store.blobs().put(Blob.of("edited"));
    store.run(change ->
        Edits.replaceParser(
            change, NAME, source.live().revision(), edited, source.evidence().baselines(), "ada"));

    store.run(change -> Rollback.byOperator(change, store.blobs(), NAME, "ada"));

    assertThat(store.source(NAME).health().outcome()).isEqualTo(Outcome.HEALTHY);
  }
}
