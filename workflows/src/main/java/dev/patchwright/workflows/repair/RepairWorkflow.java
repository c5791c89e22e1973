package dev.patchwright.workflows.repair;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import org.jspecify.annotations.Nullable;

/**
 * Mends one break. The web, Slack, the command line and Temporal's Web UI send the same signals.
 */
@WorkflowInterface
public interface RepairWorkflow {
  @WorkflowMethod
  State run(String repairId);

  @SignalMethod
  void approve(@Nullable Approval approval);

  @SignalMethod
  void reject(@Nullable Rejection rejection);

  @SignalMethod
  void examples(@Nullable Submission rows);

  @SignalMethod
  void patch(@Nullable Submission parser);

  /** The repair was ended in the store, by a check or an operator. */
  @SignalMethod
  void closed();

  /** People paste this by hand, so any part may be missing: the SDK drops what it can't decode. */
  record Approval(@Nullable String sha256, @Nullable String by, @Nullable String ticket) {}

  record Rejection(@Nullable String reason, @Nullable String by, @Nullable String ticket) {}

  record Submission(@Nullable Hash blob, @Nullable Sender sender) {}

  static String workflowId(String repairId) {
    return "repair-" + repairId;
  }
}
