package dev.patchwright.workflows.browse;

import dev.patchwright.core.browse.Sighting;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.Stubs;
import io.temporal.activity.ActivityInterface;
import io.temporal.failure.ActivityFailure;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;

/** Takes the browser worker's question to the main worker, which has the ledger and the keys. */
@WorkflowInterface
public interface HealWorkflow {
  /** A browser is kept open meanwhile. */
  Duration LONGEST = Duration.ofMinutes(4);

  @WorkflowMethod
  Sighting.Advice run(Sighting sighting);

  @ActivityInterface
  interface Activities {
    Sighting.Advice adviseOnPopup(Sighting sighting);
  }

  final class Impl implements HealWorkflow {
    @Override
    public Sighting.Advice run(Sighting sighting) {
      try {
        return Stubs.remote(Activities.class, LONGEST).adviseOnPopup(sighting);
      } catch (ActivityFailure failure) {
        return new Sighting.Advice(null, Refusals.reason(failure));
      }
    }
  }
}
