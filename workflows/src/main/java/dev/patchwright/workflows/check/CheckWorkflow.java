package dev.patchwright.workflows.check;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.page.PageRef;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import org.jspecify.annotations.Nullable;

/** Looks at a source once: publishes its records, or says what is wrong and starts a repair. */
@WorkflowInterface
public interface CheckWorkflow {
  @WorkflowMethod
  Check run(Order order);

  /**
   * What to check.
   *
   * @param page a pushed page; without it, one is fetched
   * @param rows what an outside job read from that page
   * @param url to fetch in place of the source's own
   * @param scheduled nobody is waiting for the answer
   */
  record Order(
      String source,
      @Nullable PageRef page,
      @Nullable Hash rows,
      @Nullable String url,
      boolean scheduled) {}
}
