package dev.patchwright.workflows.setup;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.fetch.Fetching;
import dev.patchwright.workflows.fetch.PageChoice;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** Writes a parser from example rows. */
@WorkflowInterface
public interface LearnWorkflow {
  /** Returns the hash of a {@code Learning}. */
  @WorkflowMethod
  Hash run(PageChoice page, Hash examples, boolean many);

  final class Impl implements LearnWorkflow {
    @Override
    public Hash run(PageChoice page, Hash examples, boolean many) {
      return Engine.inWorkflow().learn(new Fetching().require(page), examples, many);
    }
  }
}
