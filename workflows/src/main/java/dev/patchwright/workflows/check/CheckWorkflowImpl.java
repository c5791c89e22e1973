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
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.check.CheckActivities.Plan;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.fetch.Fetched;
import dev.patchwright.workflows.fetch.Fetching;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Get the page, run the live parser, judge it against the baseline, and record the outcome. */
public final class CheckWorkflowImpl implements CheckWorkflow {
  private static final Duration SCHEDULE_WAITS = Duration.ofMinutes(30);

  private final CheckActivities checks = Stubs.onStore(CheckActivities.class);
  private final Fetching fetching = new Fetching();
  private final Engine engine = Engine.inWorkflow();
  private @Nullable Validators validators;

  @Override
  public Check run(Order order) {
    Plan plan = checks.planCheck(order.source());
    Grounds grounds = plan.grounds();
    Inspection inspection =
        order.page() == null ? fetchAndInspect(order, plan) : inspect(plan, order.page());
    while (true) {
      switch (checks.recordCheck(Workflow.getInfo().getRunId(), grounds, inspection, validators)) {
        case Recording.Recorded(Check check, _) -> {
          return check;
        }
        case Recording.Outdated(Grounds current) -> {
          grounds = current;
          if (inspection.output() != null) {
            inspection = engine.inspect(grounds, inspection.output().page());
          }
        }
      }
    }
  }

  /** A deploy caught half way looks like drift for a moment, so a new break is fetched twice. */
  private Inspection fetchAndInspect(Order order, Plan plan) {
    Duration patience = order.scheduled() ? SCHEDULE_WAITS : Fetching.CALLER_WAITS;
    // Another address gets none of the source's headers or cookies: they may hold its secrets.
    boolean own = order.url() == null || order.url().equals(plan.request().url());
    Request request = own ? plan.request() : Request.get(requireNonNull(order.url()));
    Validators known = own && plan.last() != null ? plan.last().validators() : null;
    Inspection first = inspect(plan, fetching.fetch(request.withValidators(known), patience));
    Inspection last = first;
    if (first.judgement().outcome() == Outcome.DRIFTED && first.knownBreak() == null) {
      last = inspect(plan, fetching.fetch(request, patience));
    }
    if (!own) {
      validators = null;
    }
    return last;
  }

  private Inspection inspect(Plan plan, Fetched fetched) {
    Check last = plan.last();
    validators = null;
    if (fetched instanceof Fetched.Got got) {
      validators = got.validators();
      return inspect(plan, got.page());
    }
    if (fetched instanceof Fetched.NotModified(Instant at)
        && last != null
        && last.output() != null) {
      PageRef page = last.output().page();
      validators = last.validators();
      return inspect(plan, new PageRef(page.url(), at, page.body(), page.charset()));
    }
    return fetched instanceof Fetched.Missed(Outcome outcome, String reason)
        ? Inspection.withoutPage(outcome, reason)
        : Inspection.withoutPage(Outcome.UNREACHABLE, "The site sent no page.");
  }

  /** An unchanged page costs no sandbox run. */
  private Inspection inspect(Plan plan, PageRef page) {
    Check last = plan.last();
    Baseline seen = last == null ? null : last.output();
    if (last == null || seen == null || !seen.page().sameAs(page)) {
      return engine.inspect(plan.grounds(), page);
    }
    Grounds.Break known = plan.grounds().known();
    return new Inspection(
        last.judgement(),
        new Baseline(page, seen.rows(), seen.count(), seen.trace()),
        known == null ? null : known.repair());
  }
}
