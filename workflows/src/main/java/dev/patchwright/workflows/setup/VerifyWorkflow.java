package dev.patchwright.workflows.setup;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.records.Key;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.fetch.Fetching;
import dev.patchwright.workflows.fetch.PageChoice;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** Proves a parser against records that are known to be right. */
@WorkflowInterface
public interface VerifyWorkflow {
  /** Returns the hash of a {@code Verification}. */
  @WorkflowMethod
  Hash run(PageChoice page, Hash parser, Hash examples, Key key);

  final class Impl implements VerifyWorkflow {
    @Override
    public Hash run(PageChoice page, Hash parser, Hash examples, Key key) {
      return Engine.inWorkflow()
          .verifyByExamples(parser, new Fetching().require(page), examples, key);
    }
  }
}
