package dev.patchwright.ui.desk;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.file.RecordReader;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.repair.Ticket;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Repairs;
import dev.patchwright.store.rules.Replay;
import dev.patchwright.store.rules.Tickets;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.repair.RepairWorkflow;
import io.temporal.client.WorkflowNotFoundException;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What an operator can do to a repair. Each call returns once the workflow has acted on it. */
public final class RepairDesk {
  private static final Duration ANSWER_WITHIN = Duration.ofMinutes(2);

  private final Store store;
  private final Runs runs;

  RepairDesk(Store store, Runs runs) {
    this.store = store;
    this.runs = runs;
  }

  /** The repair once it has stopped working, or as it stands when the time is up. */
  public Repair settled(String id, Duration limit) {
    return store.await(() -> store.repair(id), repair -> repair.state() != State.WORKING, limit);
  }

  public Repair approve(String id, String sha256, String by) {
    Repair repair = waiting(id);
    Attempt proposal = repair.proposal();
    if (proposal == null) {
      throw Refusal.conflict(
          "Repair %s is %s, so it has no patch to approve. %s"
              .formatted(id, repair.state(), repair.status().reason()));
    }
    if (!proposal.patch().sha256().hex().equals(sha256)) {
      throw Refusal.conflict(
          "That hash is not the proposal of repair %s. Look at the repair again: its patch may have been replaced."
              .formatted(id));
    }
    return send(
        repair, by, (run, ticket) -> run.approve(new RepairWorkflow.Approval(sha256, by, ticket)));
  }

  public Repair reject(String id, String reason, String by) {
    return send(
        waiting(id),
        by,
        (run, ticket) -> run.reject(new RepairWorkflow.Rejection(reason, by, ticket)));
  }

  /** Rows that the operator says are right for the page that broke. */
  public Repair examples(String id, List<Row> rows, String by) {
    Repair repair = waiting(id);
    Hash confirmed = saveExamples(repair, rows);
    return send(
        repair,
        by,
        (run, ticket) ->
            run.examples(new RepairWorkflow.Submission(confirmed, new Sender(by, ticket))));
  }

  public Repair patch(String id, Parser parser, String by) {
    Repair repair = waiting(id);
    Hash source = store.blobs().put(parser.blob());
    return send(
        repair,
        by,
        (run, ticket) -> run.patch(new RepairWorkflow.Submission(source, new Sender(by, ticket))));
  }

  /** Returns the new repair. What is null stays as it was. */
  public Repair replay(
      String id,
      @Nullable List<Patcher> patchers,
      @Nullable String model,
      @Nullable List<Row> examples,
      String by) {
    Hash rows = examples == null ? null : saveExamples(store.repair(id), examples);
    Handover handover = store.change(change -> Replay.of(change, id, patchers, model, rows, by));
    runs.carryOut(handover);
    return store.repair(requireNonNull(handover.opened()));
  }

  private Hash saveExamples(Repair repair, List<Row> rows) {
    Baseline known = repair.dossier().breakage().evidence().baselines().getFirst();
    return store.blobs().putJson(RecordReader.align(rows, store.blobs().getRows(known.rows())));
  }

  private Repair waiting(String id) {
    Repair repair = store.repair(id);
    if (repair.state() == State.WORKING) {
      throw Refusal.conflict("Repair %s is still working. Wait for it to finish.".formatted(id));
    }
    if (!repair.state().open()) {
      throw Refusal.conflict(Repairs.alreadyClosed(repair));
    }
    return repair;
  }

  private Repair send(Repair repair, String by, BiConsumer<RepairWorkflow, String> signal) {
    Ticket ticket = store.change(change -> Tickets.issue(change, repair, by));
    try {
      signal.accept(runs.repair(repair.id()), ticket.id());
    } catch (WorkflowNotFoundException _) {
      if (store.repair(repair.id()).state().open()) {
        runs.carryOut(new Handover(repair.source(), null, repair.id()));
        throw Refusal.unavailable(
            "The workflow of repair %s was gone, and has been started again. Repeat this in a moment."
                .formatted(repair.id()));
      }
    }
    Reply reply = store.await(() -> reply(ticket), Reply::settled, Runs.WORKER_AWAITED);
    if (!reply.settled() && !runs.workerIsGone()) {
      reply = store.await(() -> reply(ticket), Reply::settled, ANSWER_WITHIN);
    }
    if (!reply.settled()) {
      throw Refusal.unavailable(
          "No worker has answered for repair %s yet. The request is queued, and takes effect when one is back."
              .formatted(repair.id()));
    }
    Ticket.Answer answer = reply.answer();
    if (answer == null || !answer.accepted()) {
      throw Refusal.conflict(
          answer == null ? Repairs.alreadyClosed(reply.repair()) : answer.reason());
    }
    return store.repair(repair.id());
  }

  /** The repair is read first: once it is closed, any answer has been stored as well. */
  private Reply reply(Ticket ticket) {
    Repair repair = store.repair(ticket.repair());
    return new Reply(repair, store.find(Tables.TICKETS, ticket.id()).orElseThrow().answer());
  }

  private record Reply(Repair repair, Ticket.@Nullable Answer answer) {
    boolean settled() {
      return answer != null || !repair.state().open();
    }
  }
}
