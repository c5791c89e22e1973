package dev.patchwright.workflows.browse;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.browse.StepFailure;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Clearance;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.fetch.Fetched;
import io.temporal.activity.ActivityOptions;
import io.temporal.api.enums.v1.TimeoutType;
import io.temporal.common.RetryOptions;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.TimeoutFailure;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sends a request to the browser worker from a workflow, and records how the run went. */
public final class Dispatch {
  private static final int TRIES = 3;
  private static final Duration LEAST_QUEUE_WAIT = Duration.ofMinutes(2);
  private static final Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(30);

  /** Only a backstop: each step has its own timeout, and the heartbeat notices a dead worker. */
  private static final Duration LONGEST_RUN = Duration.ofHours(6);

  private final BrowserSupply supply = Stubs.remote(BrowserSupply.class, Duration.ofMinutes(3));
  private final BrowserRunActivities runs = Stubs.onStore(BrowserRunActivities.class);
  private final List<BrowserRun.Healing> healings = new ArrayList<>();

  /** What a model had to do in the runs so far. */
  public List<BrowserRun.Healing> healings() {
    return List.copyOf(healings);
  }

  public Fetched browse(String source, Request request, Clearance clearance, Duration patience) {
    BrowserActivities.Errand errand =
        new BrowserActivities.Errand(
            Workflow.randomUUID().toString(),
            source,
            Workflow.getInfo().getRunId(),
            request,
            clearance);
    try {
      supply.summonBrowser();
      return record(worker(request, patience).browse(errand));
    } catch (ActivityFailure failure) {
      return new Fetched.Missed(Outcome.UNREACHABLE, reason(failure, request));
    }
  }

  private Fetched record(BrowserActivities.Browsed browsed) {
    runs.recordBrowserRun(browsed.run());
    healings.addAll(browsed.run().healings());
    StepFailure failure = browsed.run().failure();
    return failure == null
        ? new Fetched.Got(requireNonNull(browsed.page()), null)
        : new Fetched.Missed(
            failure.blocked() ? Outcome.BLOCKED : Outcome.UNREACHABLE, failure.sentence());
  }

  /** Nobody knows how far a dead worker got, so steps that may save get one attempt. */
  private static BrowserActivities worker(Request request, Duration patience) {
    return Workflow.newActivityStub(
        BrowserActivities.class,
        ActivityOptions.newBuilder()
            .setTaskQueue(Queues.BROWSER)
            .setScheduleToStartTimeout(Comparators.max(patience, LEAST_QUEUE_WAIT))
            .setStartToCloseTimeout(LONGEST_RUN)
            .setHeartbeatTimeout(HEARTBEAT_TIMEOUT)
            .setRetryOptions(
                RetryOptions.newBuilder()
                    .setMaximumAttempts(request.mayRunAgain() ? TRIES : 1)
                    .build())
            .build());
  }

  private static String reason(ActivityFailure failure, Request request) {
    Optional<Refusal> refusal = Refusals.within(failure);
    if (refusal.isPresent()) {
      return requireNonNull(refusal.get().getMessage());
    }
    if (failure.getCause() instanceof TimeoutFailure timeout
        && timeout.getTimeoutType() == TimeoutType.TIMEOUT_TYPE_SCHEDULE_TO_START) {
      return "No browser came free in time. Raise PATCHWRIGHT_BROWSERS, or check less often.";
    }
    return "The browser worker failed (%s). %s"
        .formatted(
            failure.getCause() instanceof TimeoutFailure
                ? "it stopped answering"
                : Refusals.reason(failure),
            request.mayRunAgain()
                ? "See its log."
                : "The steps are not repeatable, so they were not run again; some may have taken effect.");
  }
}
