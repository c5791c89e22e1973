package dev.patchwright.workflows.repair;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.workflows.repair.RepairWorkflow.Approval;
import dev.patchwright.workflows.repair.RepairWorkflow.Rejection;
import dev.patchwright.workflows.repair.RepairWorkflow.Submission;
import io.temporal.workflow.Workflow;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A repair's signals, in order. A decision counts only if it fits what the repair offered both when
 * it arrived and when its turn comes.
 */
final class Inbox {
  sealed interface Instruction {}

  record Approve(String sha256, Sender sender) implements Instruction {}

  record Reject(String reason, Sender sender) implements Instruction {}

  record TakeExamples(Hash rows, Sender sender) implements Instruction {}

  record TakePatch(Hash parser, Sender sender) implements Instruction {}

  record Ignore(String why, Sender sender) implements Instruction {}

  record Closed() implements Instruction {}

  private final Queue<Instruction> waiting = new ArrayDeque<>();

  /** Null while the repair is working. */
  private @Nullable Conclusion offered;

  private boolean hasOffered;

  void offer(@Nullable Conclusion conclusion) {
    offered = conclusion;
    hasOffered = true;
  }

  Conclusion offered() {
    return requireNonNull(offered);
  }

  void approve(@Nullable Approval signal) {
    Approval approval = requireNonNullElse(signal, new Approval(null, null, null));
    add(
        new Approve(
            requireNonNullElse(approval.sha256(), ""),
            new Sender(approval.by(), approval.ticket())));
  }

  void reject(@Nullable Rejection signal) {
    Rejection rejection = requireNonNullElse(signal, new Rejection(null, null, null));
    add(
        new Reject(
            requireNonNullElse(rejection.reason(), ""),
            new Sender(rejection.by(), rejection.ticket())));
  }

  /** Temporal's Web UI offers these signals too, but only our own side can store their files. */
  void submit(@Nullable Submission signal, BiFunction<Hash, Sender, Instruction> take) {
    Submission submission = requireNonNullElse(signal, new Submission(null, null));
    Sender sender = requireNonNullElse(submission.sender(), new Sender(null, null));
    add(
        submission.blob() == null
            ? new Ignore(
                "Rows or a parser were announced, but no file came. Send it through Patchwright.",
                sender)
            : take.apply(submission.blob(), sender));
  }

  void add(Instruction instruction) {
    waiting.add(overtookTheFirstOffer(instruction) ? instruction : vetted(instruction));
  }

  /**
   * A worker may die after it has published an offer, and before Temporal has heard of it. The run
   * then searches again while people see the card. A ticket shows that the sender saw one.
   */
  private boolean overtookTheFirstOffer(Instruction instruction) {
    return !hasOffered
        && switch (instruction) {
          case Approve(_, Sender sender) -> sender.ticket() != null;
          case Reject(_, Sender sender) -> sender.ticket() != null;
          default -> false;
        };
  }

  /** Waits as long as it takes. */
  Instruction next() {
    Workflow.await(() -> !waiting.isEmpty());
    return vetted(waiting.remove());
  }

  private Instruction vetted(Instruction instruction) {
    return switch (instruction) {
      case Approve approve when !(offered instanceof Conclusion.Proposal) ->
          new Ignore("An approval came while no patch was proposed.", approve.sender());
      case Approve approve when !isProposed(approve.sha256()) ->
          new Ignore("An approval named a hash that is not the proposal's.", approve.sender());
      case Reject reject when offered == null ->
          new Ignore("A rejection came while the repair was still working.", reject.sender());
      default -> instruction;
    };
  }

  private boolean isProposed(String sha256) {
    return offered instanceof Conclusion.Proposal(Attempt attempt)
        && attempt.patch().sha256().hex().equals(sha256);
  }
}
