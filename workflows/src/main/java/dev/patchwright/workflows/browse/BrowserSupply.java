package dev.patchwright.workflows.browse;

import dev.patchwright.core.Refusal;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Pollers;
import io.temporal.activity.ActivityInterface;
import io.temporal.client.WorkflowClient;

/** Sees to it that a browser worker is there before anything is put on its queue. */
@ActivityInterface
public interface BrowserSupply {

  /** Throws a {@link Refusal} that says what to do where there is none to be had. */
  void summonBrowser();

  /** For a worker that somebody else starts. */
  static BrowserSupply external(WorkflowClient client) {
    return new BrowserSupply() {
      @Override
      public void summonBrowser() {
        if (!isPresent(client)) {
          throw Refusal.unavailable(
              "The source needs a browser, and no browser worker is running. Start one with `patchwright browser`.");
        }
      }
    };
  }

  static boolean isPresent(WorkflowClient client) {
    return !Pollers.of(client, Queues.BROWSER_PRESENCE).isEmpty();
  }
}
