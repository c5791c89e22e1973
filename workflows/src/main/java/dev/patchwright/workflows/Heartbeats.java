package dev.patchwright.workflows;

import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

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
      @Override
      public ActivityOutput execute(ActivityInput input) {
        ActivityExecutionContext activity = Activity.getExecutionContext();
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
