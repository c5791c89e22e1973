package dev.patchwright.sandbox.worker;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.sandbox.JobRef;
import dev.patchwright.workflows.sandbox.SandboxActivities;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Keeps telling Temporal that a batch is alive, so that a dead worker's is soon given to another.
 */
final class Heartbeating implements SandboxActivities {
  private static final long BEAT_MILLIS = HEARTBEAT_TIMEOUT.dividedBy(6).toMillis();

  private final SandboxActivities batches;
  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("heartbeat").factory());

  Heartbeating(SandboxActivities batches) {
    this.batches = batches;
  }

  @Override
  public Hash runBatch(List<JobRef> jobs) {
    ActivityExecutionContext activity = Activity.getExecutionContext();
    Future<?> beats =
        clock.scheduleWithFixedDelay(
            () -> activity.heartbeat(null), BEAT_MILLIS, BEAT_MILLIS, TimeUnit.MILLISECONDS);
    try {
      return batches.runBatch(jobs);
    } finally {
      beats.cancel(false);
    }
  }
}
