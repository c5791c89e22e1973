package dev.patchwright.workflows;

import dev.patchwright.workflows.engine.EngineActivities;
import dev.patchwright.workflows.model.ModelActivities;
import dev.patchwright.workflows.sandbox.SandboxActivities;
import dev.patchwright.workflows.sandbox.SandboxMeters;
import io.temporal.activity.ActivityOptions;
import io.temporal.activity.LocalActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;

/**
 * How each kind of activity is run. Retries are for faults only and are bounded; a failed
 * verification is a result. What is quick and needs no other process is a local activity, which
 * saves two round trips through the server.
 */
public final class Stubs {
  /** Over two minutes, which outlasts a passing outage of the blobs. */
  private static final RetryOptions ON_BLOBS = retries(16, Duration.ofSeconds(15));

  private Stubs() {}

  /**
   * Rides out about a day of a store that is down, since giving up would strand the repair. The
   * worker ends the retries of a refusal or a defect.
   */
  public static <T> T onStore(Class<T> activities) {
    return Workflow.newLocalActivityStub(
        activities,
        local()
            .setStartToCloseTimeout(Duration.ofMinutes(2))
            .setRetryOptions(retries(1500, Duration.ofMinutes(1)))
            .build());
  }

  /**
   * The engine is deterministic, so retries help only where a blob could not be read or written.
   */
  public static EngineActivities engine() {
    return Workflow.newLocalActivityStub(
        EngineActivities.class,
        local()
            .setStartToCloseTimeout(Duration.ofMinutes(5))
            .setScheduleToCloseTimeout(Duration.ofMinutes(20))
            .setRetryOptions(ON_BLOBS)
            .build());
  }

  /** A batch may hold many runs of 5 s each; the heartbeat notices a dead worker much sooner. */
  public static SandboxActivities sandbox() {
    return SandboxMeters.counting(
        Workflow.newActivityStub(
            SandboxActivities.class,
            ActivityOptions.newBuilder()
                .setTaskQueue(Queues.SANDBOX)
                .setStartToCloseTimeout(Duration.ofMinutes(10))
                .setHeartbeatTimeout(SandboxActivities.HEARTBEAT_TIMEOUT)
                .setRetryOptions(ON_BLOBS)
                .build()));
  }

  /** For activities that wait on someone else's server. */
  public static <T> T remote(Class<T> activities, Duration timeout) {
    return Workflow.newActivityStub(
        activities,
        ActivityOptions.newBuilder()
            .setStartToCloseTimeout(timeout)
            .setRetryOptions(retries(3, Duration.ofSeconds(30)))
            .build());
  }

  /** Each call has a timeout of its own, and an activity may make several. */
  public static <T> T onModel(Class<T> activities) {
    return Workflow.newActivityStub(
        activities,
        ActivityOptions.newBuilder()
            .setStartToCloseTimeout(Duration.ofHours(4))
            .setHeartbeatTimeout(Duration.ofSeconds(30))
            .setRetryOptions(
                RetryOptions.newBuilder()
                    .setInitialInterval(ModelActivities.FIRST_PAUSE)
                    .setMaximumAttempts(ModelActivities.TRIES)
                    .build())
            .build());
  }

  /** A replay needs only the results, and the arguments would repeat them several times over. */
  private static LocalActivityOptions.Builder local() {
    return LocalActivityOptions.newBuilder().setDoNotIncludeArgumentsIntoMarker(true);
  }

  private static RetryOptions retries(int attempts, Duration longestPause) {
    return RetryOptions.newBuilder()
        .setInitialInterval(Duration.ofMillis(200))
        .setMaximumInterval(longestPause)
        .setMaximumAttempts(attempts)
        .build();
  }
}
