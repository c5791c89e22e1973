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

  /** Returns the hash of a {@code Batch}. */
  Hash runBatch(List<JobRef> jobs);
}
