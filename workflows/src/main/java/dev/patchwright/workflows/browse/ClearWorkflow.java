package dev.patchwright.workflows.browse;

import dev.patchwright.core.fetch.Request;
import dev.patchwright.workflows.fetch.Fetched;
import dev.patchwright.workflows.fetch.Fetching;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/**
 * Asks the main worker whether a browser may go to an address, and waits for the host's turn. So
 * browsers and plain fetches share one copy of robots.txt and one rate limit.
 */
@WorkflowInterface
public interface ClearWorkflow {

  /** Gives {@link Fetched.Cleared} or {@link Fetched.Missed}. */
  @WorkflowMethod
  Fetched run(Request request);

  final class Impl implements ClearWorkflow {
    @Override
    public Fetched run(Request request) {
      return new Fetching().inTurn(request, BrowserActivities.TURN_WAITS);
    }
  }
}
