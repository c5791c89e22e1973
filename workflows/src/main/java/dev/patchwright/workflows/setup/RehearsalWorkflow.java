package dev.patchwright.workflows.setup;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.engine.Reading;
import dev.patchwright.workflows.repair.Journal;
import dev.patchwright.workflows.repair.PatchSearch;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.util.List;

/**
 * Judges and repairs made-up breaks, so that a real one finds the code compiled. It stores only
 * blobs.
 */
@WorkflowInterface
public interface RehearsalWorkflow {
  @WorkflowMethod
  void run(Hash parser, PageRef before, List<PageRef> breaks);

  final class Impl implements RehearsalWorkflow {
    @Override
    public void run(Hash parser, PageRef before, List<PageRef> breaks) {
      Engine engine = Engine.inWorkflow();
      Reading reading = engine.read(parser, before);
      Evidence evidence = new Evidence(reading.likelyKey(), List.of(reading.output()), List.of());
      for (PageRef after : breaks) {
        var _ = engine.inspect(Grounds.of(parser, evidence), after);
        var _ =
            new PatchSearch(engine, null, Journal.saying(_ -> {}))
                .run(
                    BreakageRef.of(parser, after, evidence),
                    List.of(Patcher.RETARGET, Patcher.INDUCE));
      }
    }
  }
}
