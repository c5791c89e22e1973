package dev.patchwright.workflows;

import static java.util.Objects.requireNonNull;

import io.temporal.activity.ActivityExecutionContext;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps telling Temporal that an activity with a heartbeat timeout is alive, so that a dead
 * worker's is soon given to another.
 */
public final class Heartbeats extends WorkerInterceptorBase {
  private static final int BEATS_IN_A_TIMEOUT = 6;

  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("heartbeat").factory());

  @Override
  public ActivityInboundCallsInterceptor interceptActivity(ActivityInboundCallsInterceptor next) {
    return new ActivityInboundCallsInterceptorBase(next) {
      private @Nullable ActivityExecutionContext context;

      // The thread's own context is set only further in, around the activity itself.
      @Override
      public void init(ActivityExecutionContext given) {
        context = given;
        super.init(given);
      }

      @Override
      public ActivityOutput execute(ActivityInput input) {
        ActivityExecutionContext activity = requireNonNull(context);
        long pause =
            activity.getInfo().getHeartbeatTimeout().dividedBy(BEATS_IN_A_TIMEOUT).toMillis();
        if (pause == 0) {
          return super.execute(input);
        }
        Future<?> beats =
            clock.scheduleWithFixedDelay(
                () -> activity.heartbeat(null), pause, pause, TimeUnit.MILLISECONDS);
        try {
          return super.execute(input);
        } finally {
          beats.cancel(false);
        }
      }
    };
  }
}
