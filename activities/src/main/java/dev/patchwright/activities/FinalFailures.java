package dev.patchwright.activities;

import com.fasterxml.jackson.core.JacksonException;
import com.google.common.base.Throwables;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.workflows.Refusals;
import io.grpc.StatusRuntimeException;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.TemporalException;
import java.io.IOException;

/** Keeps Temporal from retrying an activity that refused its input, or that can only fail again. */
final class FinalFailures extends WorkerInterceptorBase {
  /**
   * A library may report a passing state, such as a client that is closing, as it does a defect.
   */
  private static final int TRIES_OF_A_DEFECT = 3;

  @Override
  public ActivityInboundCallsInterceptor interceptActivity(ActivityInboundCallsInterceptor next) {
    return new ActivityInboundCallsInterceptorBase(next) {
      private int attempt;

      @Override
      public void init(ActivityExecutionContext context) {
        attempt = context.getInfo().getAttempt();
        super.init(context);
      }

      @Override
      public ActivityOutput execute(ActivityInput input) {
        try {
          return super.execute(input);
        } catch (Refusal refusal) {
          throw Refusals.toFailure(refusal);
        } catch (RuntimeException failure) {
          throw attempt < TRIES_OF_A_DEFECT || isOutage(failure) ? failure : defect(failure);
        } catch (StackOverflowError | AssertionError | LinkageError error) {
          // Thrown from a local activity, an Error fails the workflow's task, which is then retried
          // without end.
          throw defect(error);
        }
      }
    };
  }

  /** The store, the disk, the network or Temporal has failed, and may be back later. */
  private static boolean isOutage(RuntimeException failure) {
    return Throwables.getCausalChain(failure).stream()
        .anyMatch(cause ->
            switch (cause) {
              case JacksonException _ -> false;
              case StoreFailure _,
                  IOException _,
                  StatusRuntimeException _,
                  TemporalException _,
                  InterruptedException _ ->
                  true;
              default -> false;
            });
  }

  private static ApplicationFailure defect(Throwable cause) {
    return ApplicationFailure.newNonRetryableFailureWithCause(cause.toString(), "Defect", cause);
  }
}
