package dev.patchwright.workflows;

import dev.patchwright.workflows.backfill.BackfillWorkflow;
import dev.patchwright.workflows.browse.ClearWorkflow;
import dev.patchwright.workflows.browse.HealWorkflow;
import dev.patchwright.workflows.check.CheckWorkflowImpl;
import dev.patchwright.workflows.repair.RepairWorkflowImpl;
import dev.patchwright.workflows.setup.AddSourceWorkflow;
import dev.patchwright.workflows.setup.LearnWorkflow;
import dev.patchwright.workflows.setup.PreviewWorkflow;
import dev.patchwright.workflows.setup.RehearsalWorkflow;
import dev.patchwright.workflows.setup.VerifyWorkflow;

/** Every workflow type, for a worker to register. */
public final class Workflows {
  private Workflows() {}

  public static Class<?>[] implementations() {
    return new Class<?>[] {
      CheckWorkflowImpl.class,
      RepairWorkflowImpl.class,
      AddSourceWorkflow.Impl.class,
      BackfillWorkflow.Impl.class,
      ClearWorkflow.Impl.class,
      HealWorkflow.Impl.class,
      LearnWorkflow.Impl.class,
      PreviewWorkflow.Impl.class,
      RehearsalWorkflow.Impl.class,
      VerifyWorkflow.Impl.class
    };
  }
}
