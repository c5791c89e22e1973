package dev.patchwright.workflows.sandbox;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.sandbox.JobRef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The reply of an engine activity: its result, or the sandbox runs that it needs first.
 *
 * @param result null exactly where there are jobs
 */
public record Progress<T>(@Nullable T result, List<JobRef> jobs) {
  public static <T> Progress<T> done(T result) {
    return new Progress<>(result, List.of());
  }

  public static <T> Progress<T> needs(List<JobRef> jobs) {
    return new Progress<>(null, jobs);
  }

  /**
   * An activity can't schedule another, so its caller carries each batch to the sandbox and calls
   * it again with all the batches so far.
   */
  public static <T> T finish(
      SandboxActivities sandbox, Function<List<Hash>, Progress<T>> activity) {
    List<Hash> batches = new ArrayList<>();
    while (true) {
      Progress<T> progress = activity.apply(List.copyOf(batches));
      if (progress.result() != null) {
        return progress.result();
      }
      batches.add(sandbox.runBatch(progress.jobs()).batch());
    }
  }
}
