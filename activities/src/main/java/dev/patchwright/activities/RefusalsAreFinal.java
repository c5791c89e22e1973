package dev.patchwright.activities;

import dev.patchwright.core.Refusal;
import dev.patchwright.workflows.Refusals;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import io.temporal.failure.ApplicationFailure;

/** Keeps Temporal from retrying an activity that refused its input, or that can only fail again. */
final class RefusalsAreFinal extends WorkerInterceptorBase {
  @Override
  public ActivityInboundCallsInterceptor interceptActivity(ActivityInboundCallsInterceptor next) {
    return new ActivityInboundCallsInterceptorBase(next) {
      @Override
      public ActivityOutput execute(ActivityInput input) {
        try {
          return super.execute(input);
        } catch (Refusal refusal) {
          throw Refusals.toFailure(refusal);
        } catch (StackOverflowError | AssertionError | LinkageError defect) {
          // Thrown from a local activity, an Error fails the workflow's task, which is then retried
          // without end.
          throw ApplicationFailure.newNonRetryableFailureWithCause(
              defect.toString(), "Defect", defect);
        }
      }
    };
  }
}
