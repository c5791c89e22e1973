package dev.patchwright.workflows.repair;

import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.State;
import dev.patchwright.workflows.Attributes;
import io.temporal.workflow.Workflow;

/** What a repair's run shows in Temporal's Web UI. */
final class RunDisplay {
  private RunDisplay() {}

  static void stage(String stage) {
    Workflow.upsertTypedSearchAttributes(
        Attributes.STATE.valueSet(State.WORKING.toString()), Attributes.STAGE.valueSet(stage));
    Workflow.setCurrentDetails("Working: " + stage);
  }

  /** Scraped text stays out of the details, which the Web UI renders as Markdown. */
  static void waiting(Conclusion conclusion) {
    Workflow.upsertTypedSearchAttributes(
        Attributes.STATE.valueSet(conclusion.state().toString()),
        Attributes.STAGE.valueSet("wait"));
    String reject =
        "To reject it, send the signal `reject` with `{\"reason\": \"\", \"by\": \"your name\"}`.";
    Workflow.setCurrentDetails(
        conclusion instanceof Conclusion.Proposal(Attempt attempt)
            ? "A patch is proven. To ship it, send the signal `approve` with\n\n```\n{\"sha256\": \"%s\", \"by\": \"your name\"}\n```\n\n%s"
                .formatted(attempt.patch().sha256(), reject)
            : "No patch could be proven. The repair waits for example rows or a parser. " + reject);
  }

  static void ended(State state) {
    Workflow.upsertTypedSearchAttributes(
        Attributes.STATE.valueSet(state.toString()), Attributes.STAGE.valueSet("done"));
    Workflow.setCurrentDetails("The repair is " + state + ".");
  }
}
