package dev.patchwright.workflows.client;

import dev.patchwright.core.Ids;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.workflows.Attributes;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.backfill.BackfillWorkflow;
import dev.patchwright.workflows.check.CheckWorkflow;
import dev.patchwright.workflows.repair.RepairWorkflow;
import dev.patchwright.workflows.setup.RehearsalWorkflow;
import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.common.SearchAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts workflows and finds them again. */
public final class Runs {
  /** A caller is waiting for these, and has long given up by then. */
  private static final Duration SHORT_RUN_LIMIT = Duration.ofMinutes(30);

  /** How long a caller is kept waiting for a worker that Temporal does not know of. */
  public static final Duration WORKER_AWAITED = Duration.ofSeconds(10);

  private final WorkflowClient client;
  private final Duration workerAwaited;

  public Runs(WorkflowClient client) {
    this(client, WORKER_AWAITED);
  }

  public Runs(WorkflowClient client, Duration workerAwaited) {
    this.client = client;
    this.workerAwaited = workerAwaited;
  }

  public boolean workerIsGone() {
    return Pollers.areGone(client, Queues.MAIN);
  }

  /** Runs a short workflow to its end. A refusal inside it is thrown here. */
  public <W, R> R execute(
      Class<W> type, String verb, @Nullable String source, Function<W, R> call) {
    WorkflowOptions options =
        options(verb + "-" + Ids.next(), verb, source)
            .setWorkflowExecutionTimeout(SHORT_RUN_LIMIT)
            .build();
    Attendance attendance = new Attendance(client, options.getWorkflowId(), workerAwaited);
    try (attendance) {
      return call.apply(client.newWorkflowStub(type, options));
    } catch (WorkflowException e) {
      throw Refusals.within(e)
          .or(attendance::refusal)
          .orElseGet(() ->
              Refusal.unavailable(
                  "The workflow %s did not finish: %s. Try again, or look at it in Temporal."
                      .formatted(options.getWorkflowId(), Refusals.reason(e))));
    }
  }

  public RepairWorkflow repair(String repairId) {
    return client.newWorkflowStub(RepairWorkflow.class, RepairWorkflow.workflowId(repairId));
  }

  /** Safe to repeat. */
  public void carryOut(Handover handover) {
    if (handover.opened() != null) {
      startRepair(handover.source(), handover.opened());
    }
    if (handover.closed() != null) {
      try {
        repair(handover.closed()).closed();
      } catch (WorkflowNotFoundException _) {
        // It has ended already, which is all that the signal asks for.
      }
    }
  }

  private void startRepair(String source, String repairId) {
    startOnce(
        RepairWorkflow.class,
        options(RepairWorkflow.workflowId(repairId), "repair", source),
        run -> WorkflowClient.start(run::run, repairId));
  }

  public void startBackfill(Repair shipped) {
    Instant beforeTheBreak = shipped.dossier().since().minusMillis(1);
    startOnce(
        BackfillWorkflow.class,
        options("backfill-" + shipped.id(), "backfill", shipped.source()),
        run -> WorkflowClient.start(run::run, shipped.id(), beforeTheBreak));
  }

  /** A check that nobody waits for. */
  public void startCheck(String source) {
    CheckWorkflow.Order order = new CheckWorkflow.Order(source, null, null, null, true);
    startOnce(
        CheckWorkflow.class,
        options("check-" + Ids.next(), "check", source),
        run -> WorkflowClient.start(run::run, order));
  }

  public void startRehearsal(Hash parser, PageRef before, List<PageRef> breaks) {
    startOnce(
        RehearsalWorkflow.class,
        options("rehearsal-" + Ids.next(), "rehearsal", null)
            .setWorkflowExecutionTimeout(Duration.ofMinutes(1)),
        run -> WorkflowClient.start(run::run, parser, before, breaks));
  }

  private <W> void startOnce(Class<W> type, WorkflowOptions.Builder options, Consumer<W> start) {
    options.setWorkflowIdReusePolicy(
        WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY);
    try {
      start.accept(client.newWorkflowStub(type, options.build()));
    } catch (WorkflowExecutionAlreadyStarted _) {
      // An earlier try got this far.
    }
  }

  /** Eager: where a worker shares this client, the first task skips the queue. */
  static WorkflowOptions.Builder options(String id, String verb, @Nullable String source) {
    WorkflowOptions.Builder options =
        WorkflowOptions.newBuilder()
            .setWorkflowId(id)
            .setTaskQueue(Queues.MAIN)
            .setDisableEagerExecution(false);
    return source == null
        ? options
        : options
            .setStaticSummary(verb + " " + source)
            .setTypedSearchAttributes(
                SearchAttributes.newBuilder().set(Attributes.SOURCE, source).build());
  }
}
