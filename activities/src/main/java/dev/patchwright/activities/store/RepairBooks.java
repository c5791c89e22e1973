package dev.patchwright.activities.store;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Finale;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Store;
import dev.patchwright.store.rules.Promotion;
import dev.patchwright.store.rules.Repairs;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.repair.RepairActivities;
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
  public @Nullable Dossier diagnose(String id) {
    Repair repair = store.repair(id);
    logStage(id, Event.Kind.DIAGNOSED, repair.dossier().judgement().account());
    return repair.state().open() ? repair.dossier() : null;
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
    return store.change(
        change -> {
          State state = new Repairs(change, id).conclude(conclusion);
          Repair repair = change.repair(id);
          return new Standing(
              state,
              state == State.AWAITING_APPROVAL
                  && Promotion.standingApproval(change.source(repair.source()), repair)
                      .isPresent());
        });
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
    Repair repair = store.repair(id);
    return Promotion.finale(store.source(repair.source()), repair).orElse(null);
  }

  @Override
  public State promote(String id, Finale finale, Attempt last, @Nullable Sender sender) {
    runs.carryOut(
        store.change(
            change -> new Promotion(change, store.blobs(), id).promote(finale, last, sender)));
    return readState(id);
  }

  @Override
  public State readState(String id) {
    return store.repair(id).state();
  }
}
