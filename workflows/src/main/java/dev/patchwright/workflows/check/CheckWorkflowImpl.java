package dev.patchwright.workflows.check;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.fetch.Validators;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.check.CheckActivities.Plan;
import dev.patchwright.workflows.crawl.Crawler;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.fetch.Fetched;
import dev.patchwright.workflows.fetch.Fetching;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Get the page, run the live parser, judge it against the baseline, and record the outcome. */
public final class CheckWorkflowImpl implements CheckWorkflow {
  private static final Duration SCHEDULE_WAITS = Duration.ofMinutes(30);

  private final CheckActivities checks = Stubs.onStore(CheckActivities.class);
  private final Engine engine = Engine.inWorkflow();
  private final OutsideJob outsideJob = new OutsideJob(checks, engine);

  /** Those of the source's own address, where the inspection is of that page. */
  private @Nullable Validators validators;

  @Override
  public Check run(Order order) {
    Plan plan = checks.planCheck(order.source());
    Grounds grounds = plan.grounds();
    Inspection inspection =
        order.page() == null
            ? fetchAndInspect(order, plan)
            : inspect(order, grounds, plan.last(), order.page());
    while (true) {
      switch (checks.recordCheck(Workflow.getInfo().getRunId(), grounds, inspection, validators)) {
        case Recording.Recorded(Check check, _) -> {
          return check;
        }
        case Recording.Outdated(Grounds current) -> {
          grounds = current;
          if (inspection.output() != null) {
            inspection = inspect(order, grounds, null, inspection.output().page());
          }
        }
      }
    }
  }

  private Inspection fetchAndInspect(Order order, Plan plan) {
    Duration patience = order.scheduled() ? SCHEDULE_WAITS : Fetching.CALLER_WAITS;
    Request own = plan.settings().request();
    boolean elsewhere = order.url() != null && !order.url().equals(own.url());
    Request request = elsewhere ? own.follow(requireNonNull(order.url())) : own;
    Fetching fetching = new Fetching(order.source());
    Inspection first =
        fetchOnce(fetching, order, plan, request, elsewhere ? null : plan.last(), patience);
    if (first.outcome() == Outcome.DRIFTED && first.knownBreak() == null && request.mayRunAgain()) {
      // A deploy that is caught half way looks like drift for a moment.
      first = fetchOnce(fetching, order, plan, request, null, patience);
    }
    Crawl crawl = plan.settings().crawl();
    Inspection all =
        first.outcome() == Outcome.HEALTHY && !crawl.equals(Crawl.ONE_PAGE)
            ? new Crawler(engine, plan.grounds(), own, patience).widen(first, crawl)
            : first;
    if (elsewhere || all.outcome() != first.outcome()) {
      validators = null;
    }
    return all.healedBy(fetching.healings());
  }

  private Inspection fetchOnce(
      Fetching fetching,
      Order order,
      Plan plan,
      Request request,
      @Nullable Check last,
      Duration patience) {
    Fetched.Got before =
        last == null || last.output() == null
            ? null
            : new Fetched.Got(last.output().page(), last.validators());
    Fetched fetched =
        fetching.fetch(
            request.withValidators(before == null ? null : before.validators()), patience);
    Fetched.Got got = fetched.orUnchanged(before);
    validators = got == null ? null : got.validators();
    return got == null ? fetched.asInspection() : inspect(order, plan.grounds(), last, got.page());
  }

  /** A page that has not changed since the last check costs no sandbox run. */
  private Inspection inspect(Order order, Grounds grounds, @Nullable Check last, PageRef page) {
    if (order.rows() != null) {
      return outsideJob.inspect(grounds, page, order.rows());
    }
    Baseline seen = last == null ? null : last.output();
    if (last == null || last.spread().healed() || seen == null || !seen.page().sameAs(page)) {
      return engine.inspect(grounds, page);
    }

    return Inspection.of(last.judgement(), seen.seenAgain(page), grounds.knownRepair());
  }
}
