package dev.patchwright.workflows.sandbox;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.sandbox.JobRef;
import io.temporal.activity.ActivityInterface;
import java.time.Duration;
import java.util.List;

/** All that the sandbox worker does. */
@ActivityInterface
public interface SandboxActivities {
  Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(12);

  Ran runBatch(List<JobRef> jobs);

  /**
   * What came of a batch.
   *
   * @param batch the hash of a {@code Batch}
   * @param kills cells that this worker has lost since its last batch
   */
  record Ran(Hash batch, int kills) {}
}
