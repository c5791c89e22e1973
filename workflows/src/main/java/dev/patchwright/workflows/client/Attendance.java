package dev.patchwright.workflows.client;

import dev.patchwright.core.Refusal;
import dev.patchwright.workflows.Queues;
import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.PendingActivityState;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowStub;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Watches a run that a caller waits for, and ends it where the worker that it needs is not there.
 */
final class Attendance implements AutoCloseable {
  /** A Temporal that has just started knows no worker until each has polled again. */
  private static final int LOOKS_IN_A_ROW = 5;

  private static final String SANDBOX_ACTIVITY = "RunBatch";

  private final WorkflowClient client;
  private final String workflowId;
  private final Thread watcher;
  private volatile @Nullable String absence;

  Attendance(WorkflowClient client, String workflowId, Duration patience) {
    this.client = client;
    this.workflowId = workflowId;
    this.watcher = Thread.ofVirtual().unstarted(() -> watch(patience.dividedBy(LOOKS_IN_A_ROW)));
    watcher.start();
  }

  /** Why the run was ended, if it was. */
  Optional<Refusal> refusal() {
    return Optional.ofNullable(absence).map(Refusal::unavailable);
  }

  private void watch(Duration pause) {
    try {
      int missed = 0;
      while (true) {
        Thread.sleep(pause);
        Optional<String> absent = absentRole();
        missed = absent.isPresent() ? missed + 1 : 0;
        if (missed >= LOOKS_IN_A_ROW) {
          giveUp(absent.orElseThrow());
        }
      }
    } catch (InterruptedException _) {
      // The run has ended.
    }
  }

  private Optional<String> absentRole() {
    if (Pollers.areGone(client, Queues.MAIN)) {
      return Optional.of("worker");
    }
    return Pollers.areGone(client, Queues.SANDBOX) && waitsForSandbox()
        ? Optional.of("sandbox")
        : Optional.empty();
  }

  /** A sandbox worker does not poll while it is busy, and it may be busy with this very run. */
  private boolean waitsForSandbox() {
    try {
      return run().describe().getRawDescription().getPendingActivitiesList().stream()
          .anyMatch(pending ->
              pending.getActivityType().getName().equals(SANDBOX_ACTIVITY)
                  && pending.getState() == PendingActivityState.PENDING_ACTIVITY_STATE_SCHEDULED);
    } catch (WorkflowException | StatusRuntimeException _) {
      return false;
    }
  }

  /** Or what the caller was told has failed would take effect when the worker is back. */
  private void giveUp(String role) {
    String why =
        "No %s process is taking work from Temporal, so the request was given up. Start one with `patchwright %1$s`, and try again."
            .formatted(role);
    absence = why;
    try {
      run().terminate(why);
    } catch (WorkflowException _) {
      // It has ended by itself, or the next look tries again.
    }
  }

  private WorkflowStub run() {
    return client.newUntypedWorkflowStub(workflowId);
  }

  @Override
  public void close() {
    watcher.interrupt();
  }
}
