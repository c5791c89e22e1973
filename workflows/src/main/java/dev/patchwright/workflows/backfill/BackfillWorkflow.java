package dev.patchwright.workflows.backfill;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.engine.Engine;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Instant;
import java.util.List;

/** After a fix has shipped, reads the pages that were stored while the source was broken. */
@WorkflowInterface
public interface BackfillWorkflow {
  /** Takes the pages that were fetched after the given time. */
  @WorkflowMethod
  void run(String repair, Instant after);

  final class Impl implements BackfillWorkflow {
    @Override
    public void run(String repair, Instant after) {
      BackfillActivities store = Stubs.onStore(BackfillActivities.class);
      BackfillActivities.Gap gap = store.planBackfill(repair, after);
      if (gap == null || gap.pages().isEmpty()) {
        return;
      }
      Engine engine = Engine.inWorkflow();
      List<Baseline> healthy =
          gap.pages().stream()
              .map(page -> engine.inspect(gap.grounds(), page))
              .filter(inspection -> inspection.outcome() == Outcome.HEALTHY)
              .map(inspection -> requireNonNull(inspection.output()))
              .toList();
      store.fillGap(repair, healthy);
      // A gap of months would not fit one history.
      Workflow.continueAsNew(repair, gap.pages().getLast().fetchedAt());
    }
  }
}
