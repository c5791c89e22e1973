package dev.patchwright.browser.worker;

import dev.patchwright.browser.run.Overseer;
import dev.patchwright.core.browse.Sighting;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.browse.BrowserActivities;
import dev.patchwright.workflows.browse.ClearWorkflow;
import dev.patchwright.workflows.browse.HealWorkflow;
import dev.patchwright.workflows.fetch.Fetched;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowOptions;
import java.time.Duration;
import java.util.Optional;

/** Puts a run's questions to the main worker, each as a short workflow. */
final class AskingMainWorker implements Overseer {
  private static final Duration SLACK = Duration.ofMinutes(2);

  private final WorkflowClient client;
  private final Request first;

  AskingMainWorker(WorkflowClient client, Request first) {
    this.client = client;
    this.first = first;
  }

  @Override
  public Optional<Fetched.Missed> clear(String url) {
    try {
      Fetched answer =
          stub(ClearWorkflow.class, BrowserActivities.TURN_WAITS).run(first.follow(url));
      return answer instanceof Fetched.Missed missed ? Optional.of(missed) : Optional.empty();
    } catch (WorkflowException e) {
      return Optional.of(
          new Fetched.Missed(
              Outcome.UNREACHABLE, "The main worker did not clear the next address. See its log."));
    }
  }

  @Override
  public Sighting.Advice advise(Sighting sighting) {
    try {
      return stub(HealWorkflow.class, HealWorkflow.LONGEST).run(sighting);
    } catch (WorkflowException e) {
      return new Sighting.Advice(null, "No answer came in time.");
    }
  }

  private <T> T stub(Class<T> workflow, Duration longest) {
    return client.newWorkflowStub(
        workflow,
        WorkflowOptions.newBuilder()
            .setTaskQueue(Queues.MAIN)
            .setWorkflowExecutionTimeout(longest.plus(SLACK))
            .build());
  }
}
