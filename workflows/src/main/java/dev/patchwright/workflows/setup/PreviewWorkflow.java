package dev.patchwright.workflows.setup;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.engine.Reading;
import dev.patchwright.workflows.fetch.Fetching;
import dev.patchwright.workflows.fetch.PageChoice;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** Shows what a parser would give, and stores no source. */
@WorkflowInterface
public interface PreviewWorkflow {
  @WorkflowMethod
  Reading run(PageChoice page, Hash parser);

  final class Impl implements PreviewWorkflow {
    @Override
    public Reading run(PageChoice page, Hash parser) {
      return Engine.inWorkflow().read(parser, new Fetching().require(page));
    }
  }
}
