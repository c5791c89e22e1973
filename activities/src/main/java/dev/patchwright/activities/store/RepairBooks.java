package dev.patchwright.activities.store;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Finale;
import dev.patchwright.core.repair.Outline;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Origin;
import dev.patchwright.engine.source.Outlines;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.rules.Promotion;
import dev.patchwright.store.rules.Repairs;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.repair.RepairActivities;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes each step of a repair to the store. */
public final class RepairBooks implements RepairActivities {
  private final Store store;
  private final Runs runs;

  public RepairBooks(Store store, Runs runs) {
    this.store = store;
    this.runs = runs;
  }

  @Override
  public @Nullable Opening diagnose(String id) {
    Repair repair = store.repair(id);
    if (repair.state().waiting()) {
      return new Opening(repair.dossier(), repair.conclusion());
    }
    logStage(id, Event.Kind.DIAGNOSED, repair.dossier().judgement().account());
    return repair.state().open() ? new Opening(repair.dossier(), null) : null;
  }

  @Override
  public void logStage(String id, Event.Kind kind, String text) {
    store.run(change -> new Repairs(change, id).note(kind, text));
  }

  @Override
  public void logAttempt(String id, Attempt attempt) {
    store.run(change -> new Repairs(change, id).attempted(attempt));
  }

  @Override
  public Standing conclude(String id, Conclusion conclusion) {
    if (conclusion instanceof Conclusion.Proposal(Attempt proposal)) {
      outlineForOutsideJob(store.repair(id), proposal);
    }
    return store.change(change -> {
      State state = new Repairs(change, id).conclude(conclusion);
      Repair repair = change.repair(id);
      return new Standing(
          state,
          state == State.AWAITING_APPROVAL
              && Promotion.standingApproval(change.source(repair.source()), repair).isPresent());
    });
  }

  /** Its owner can't run the patch, and needs the selectors, old and new. */
  private void outlineForOutsideJob(Repair repair, Attempt proposal) {
    if (store
        .find(Tables.SOURCES, repair.source())
        .filter(source -> source.settings().origin() == Origin.ELSEWHERE)
        .isEmpty()) {
      return;
    }
    List<String> fields = Row.fieldsOf(store.blobs().getRows(proposal.rows()));
    for (Hash parser : List.of(repair.dossier().breakage().live(), proposal.patch().sha256())) {
      Outline outline = Outlines.of(Parser.load(store.blobs(), parser), fields);
      store.run(change -> change.put(Tables.OUTLINES, outline));
    }
  }

  @Override
  public Dossier takeExamples(String id, Hash rows, Sender sender) {
    return store.change(change -> new Repairs(change, id).takeExamples(rows, sender));
  }

  @Override
  public String takePatch(String id, Sender sender) {
    return store.change(change -> new Repairs(change, id).takePatch(sender));
  }

  @Override
  public State ignore(String id, Sender sender, String why) {
    store.run(change -> new Repairs(change, id).ignore(sender, why));
    return readState(id);
  }

  @Override
  public State reject(String id, Sender sender, String reason) {
    return store.change(change -> new Repairs(change, id).reject(sender, reason));
  }

  @Override
  public @Nullable Finale planPromotion(String id) {
    // Where a worker died right after the promotion, the run comes by here again, and no further.
    Repair repair = backfill(store.repair(id));
    return Promotion.finale(store, repair).orElse(null);
  }

  @Override
  public State promote(String id, Finale finale, Attempt last, @Nullable Sender sender) {
    runs.carryOut(
        store.change(change -> Promotion.promote(change, store.blobs(), id, finale, last, sender)));
    return backfill(store.repair(id)).state();
  }

  /** Safe to repeat. */
  private Repair backfill(Repair repair) {
    if (repair.state() == State.SHIPPED && leftAGap(repair)) {
      runs.startBackfill(repair);
    }
    return repair;
  }

  /** With a single drifted check there is none: the promotion has published that page's records. */
  private boolean leftAGap(Repair repair) {
    return !store
        .list(
            Tables.CHECKS
                .all()
                .of(repair.source())
                .tagged(Outcome.DRIFTED.toString())
                .after(Table.Index.position(repair.dossier().since()))
                .first(1))
        .isEmpty();
  }

  @Override
  public boolean giveUp(String id, String cause) {
    return store.change(change -> new Repairs(change, id).giveUp(cause));
  }

  @Override
  public State readState(String id) {
    return store.repair(id).state();
  }
}
