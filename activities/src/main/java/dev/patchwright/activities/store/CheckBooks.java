package dev.patchwright.activities.store;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.fetch.Validators;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Checks;
import dev.patchwright.store.rules.StandIns;
import dev.patchwright.workflows.check.CheckActivities;
import dev.patchwright.workflows.client.Runs;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what a check needs from the store, and writes what it found. */
public final class CheckBooks implements CheckActivities {
  private final Store store;
  private final Runs runs;

  public CheckBooks(Store store, Runs runs) {
    this.store = store;
    this.runs = runs;
  }

  @Override
  public Plan planCheck(String name) {
    Source source = store.source(name);
    Optional<Check> last =
        Optional.ofNullable(source.health().check())
            .flatMap(id -> store.find(Tables.CHECKS, id))
            .filter(CheckBooks::ranToItsEnd);
    return new Plan(Grounds.of(source), source.settings(), last.orElse(null));
  }

  /** A parser that met a limit on a busy machine may well pass on the same page later. */
  private static boolean ranToItsEnd(Check check) {
    return check.judgement().findings().stream()
        .noneMatch(finding -> finding.kind() == Finding.Kind.PARSER_FAILED);
  }

  @Override
  public Recording recordCheck(
      String id, Grounds grounds, Inspection inspection, @Nullable Validators validators) {
    Recording recording =
        store.change(change ->
            new Checks(change, store.blobs()).record(id, grounds, inspection, validators));
    if (recording instanceof Recording.Recorded recorded) {
      runs.carryOut(recorded.handover());
    }
    return recording;
  }

  @Override
  public void adoptStandIn(Grounds grounds, Hash parser, Baseline rows) {
    runs.carryOut(store.change(change -> StandIns.adopt(change, grounds, parser, rows)));
  }
}
