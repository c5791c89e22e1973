package dev.patchwright.workflows.repair;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Finale;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.model.ModelSearch;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.ApplicationFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.WorkflowInit;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Diagnose, patch and verify, then wait for a person, verify again and promote. */
public final class RepairWorkflowImpl implements RepairWorkflow {
  private static final int LAST_VERIFICATIONS = 3;

  private final RepairActivities repairs = Stubs.onStore(RepairActivities.class);
  private final ReviewActivities reviewer = Stubs.onModel(ReviewActivities.class);
  private final Engine engine = Engine.inWorkflow();
  private final PatchSearch search;
  private final Inbox inbox = new Inbox();
  private final Set<Hash> reviewed = new HashSet<>();
  private final String id;

  @WorkflowInit
  public RepairWorkflowImpl(String repairId) {
    this.id = repairId;
    this.search = new PatchSearch(engine, ModelSearch.inWorkflow(id), new StoredJournal());
  }

  /** A working repair whose run has failed is started again, which helps only after an outage. */
  @Override
  public State run(String repairId) {
    try {
      return repair();
    } catch (ActivityFailure fault) {
      boolean lasting =
          fault.getCause() instanceof ApplicationFailure cause && cause.isNonRetryable();
      if (lasting && repairs.giveUp(id, Refusals.reason(fault))) {
        return repair();
      }
      throw fault;
    }
  }

  private State repair() {
    RepairActivities.Opening opening = repairs.diagnose(id);
    if (opening == null) {
      return repairs.readState(id);
    }
    Dossier dossier = opening.dossier();
    State state = opening.offered() == null ? seekPatch(dossier) : resume(opening.offered());
    while (state.open()) {
      state =
          switch (inbox.next()) {
            case Inbox.Approve(_, Sender sender) -> promote(sender);
            case Inbox.Reject(String reason, Sender sender) -> repairs.reject(id, sender, reason);
            case Inbox.TakeExamples(Hash rows, Sender sender) -> {
              inbox.offer(null);
              dossier = repairs.takeExamples(id, rows, sender);
              yield seekPatch(dossier);
            }
            case Inbox.TakePatch(Hash parser, Sender sender) -> tryOwn(dossier, parser, sender);
            case Inbox.Ignore(String why, Sender sender) -> repairs.ignore(id, sender, why);
            case Inbox.Closed() -> repairs.readState(id);
          };
    }
    RunDisplay.ended(state);
    return state;
  }

  /** The very patch that a person may have read stays on the card. */
  private State resume(Conclusion offered) {
    inbox.offer(offered);
    RunDisplay.waiting(offered);
    return offered.state();
  }

  private State seekPatch(Dossier dossier) {
    RunDisplay.stage("patch and verify");
    return offer(search.run(dossier.breakage(), dossier.patchers()));
  }

  private State tryOwn(Dossier dossier, Hash parser, Sender sender) {
    Conclusion before = inbox.offered();
    inbox.offer(null);
    RunDisplay.stage("verify a person's patch");
    Patch patch = new Patch(parser, repairs.takePatch(id, sender), Patch.OWN_NOTE);
    return offer(search.tryOwn(dossier.breakage(), patch, before));
  }

  /**
   * The inbox learns of a proposal before anyone can see it, so no prompt approval is too early.
   */
  private State offer(Conclusion conclusion) {
    inbox.offer(conclusion);
    RepairActivities.Standing standing = repairs.conclude(id, conclusion);
    RunDisplay.waiting(conclusion);
    if (standing.state().open()
        && conclusion instanceof Conclusion.Proposal(Attempt proposal)
        && reviewed.add(proposal.patch().sha256())) {
      // Advisory: nothing waits for it, and its failure changes nothing.
      var _ = Async.procedure(reviewer::review, id, proposal).exceptionally(_ -> null);
    }
    return standing.autoMerge() ? promote(null) : standing.state();
  }

  /** A page of the old layout that turns up during the last verification calls for another. */
  private State promote(@Nullable Sender sender) {
    Sender asker = requireNonNullElse(sender, new Sender("auto-merge", null));
    for (int round = 0; round < LAST_VERIFICATIONS; round++) {
      Finale finale = repairs.planPromotion(id);
      if (finale == null) {
        return repairs.ignore(id, asker, "An approval came after the proposal had lapsed.");
      }
      Attempt last;
      try {
        last =
            finale.provenAlready()
                ? finale.proposal()
                : engine.verify(finale.breakage(), finale.proposal().patch());
      } catch (ActivityFailure fault) {
        String why = "The last verification met a fault, so nothing shipped. Approve again. ";
        return repairs.ignore(id, asker, why + Refusals.reason(fault));
      }
      State state = repairs.promote(id, finale, last, sender);
      if (state != State.AWAITING_APPROVAL) {
        return state;
      }
    }
    return repairs.ignore(
        id,
        asker,
        "The source kept changing during the last verification, so nothing shipped. Approve again.");
  }

  @Override
  public void approve(@Nullable Approval approval) {
    inbox.approve(approval);
  }

  @Override
  public void reject(@Nullable Rejection rejection) {
    inbox.reject(rejection);
  }

  @Override
  public void examples(@Nullable Submission rows) {
    inbox.submit(rows, Inbox.TakeExamples::new);
  }

  @Override
  public void patch(@Nullable Submission parser) {
    inbox.submit(parser, Inbox.TakePatch::new);
  }

  @Override
  public void closed() {
    inbox.add(new Inbox.Closed());
  }

  private final class StoredJournal implements Journal {
    @Override
    public void stage(Event.Kind kind, String text) {
      repairs.logStage(id, kind, text);
    }

    @Override
    public void attempted(Attempt attempt) {
      repairs.logAttempt(id, attempt);
    }
  }
}
