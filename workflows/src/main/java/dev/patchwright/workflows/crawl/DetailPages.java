package dev.patchwright.workflows.crawl;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.check.Revisit;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.check.CheckActivities;
import io.temporal.workflow.Workflow;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows' own pages, and records the outcome as one check of the details' source. */
final class DetailPages {
  private static final int SPARE_PAGES = 2;

  private final CheckActivities checks = Stubs.onStore(CheckActivities.class);
  private final CrawlActivities pages;
  private final Visitor visitor;
  private final String list;
  private final Crawl.Details details;

  DetailPages(CrawlActivities pages, Visitor visitor, String list, Crawl.Details details) {
    this.pages = pages;
    this.visitor = visitor;
    this.list = list;
    this.details = details;
  }

  Inspection addTo(Inspection healthyList) {
    Baseline rows = requireNonNull(healthyList.spread().whole());
    CrawlActivities.DetailPlan plan = pages.planDetails(list, rows.rows(), details);
    Inspection outcome = readDue(plan);
    CrawlActivities.Joined joined =
        outcome.outcome() == Outcome.HEALTHY && plan.unread() == 0
            ? pages.joinDetails(list, rows, details)
            : null;
    Recording recording =
        checks.recordCheck(
            Workflow.getInfo().getRunId() + "-details",
            plan.grounds(),
            joined == null ? outcome : outcome.with(Spread.publishing(joined.details())),
            null);
    if (joined != null && recording instanceof Recording.Recorded) {
      return healthyList.with(
          new Spread(joined.rows(), null, List.of(), healthyList.spread().warning()));
    }
    String cause =
        outcome.outcome() == Outcome.HEALTHY
            ? "the next check has %d more detail pages to read".formatted(plan.unread())
            : "%s is %s".formatted(plan.grounds().source(), outcome.outcome());
    return healthyList
        .with(Spread.NONE)
        .withReason("The list is healthy, but its records are held back: %s.".formatted(cause));
  }

  /** A page that is gone costs only its row's details. A wall or a break stops the reading. */
  private Inspection readDue(CrawlActivities.DetailPlan plan) {
    Inspection result =
        Inspection.withoutPage(Outcome.UNREACHABLE, "No row links to a detail page.");
    // A page that is gone stays the stalest, and must not speak for all the others.
    List<String> spare =
        plan.known().stream().filter(url -> !plan.due().contains(url)).limit(SPARE_PAGES).toList();
    for (String url : Iterables.concat(plan.due(), spare)) {
      if (result.outcome() == Outcome.HEALTHY && spare.contains(url)) {
        break;
      }
      Inspection page = visitor.visit(plan.grounds(), url, 0);
      switch (page.outcome()) {
        case DRIFTED -> {
          return page.knownBreak() == null ? withEvidence(plan, page) : page;
        }
        case BLOCKED -> {
          return page;
        }
        case HEALTHY -> result = page;
        case EMPTY, UNREACHABLE -> result = result.outcome() == Outcome.HEALTHY ? result : page;
      }
    }
    return result;
  }

  /**
   * The repair works on a page whose old values are known, and every other known page can refute
   * it.
   */
  private Inspection withEvidence(CrawlActivities.DetailPlan plan, Inspection drifted) {
    String seen = requireNonNull(drifted.output()).page().url();
    List<Inspection> known = new ArrayList<>();
    for (String url : plan.known()) {
      Inspection page = url.equals(seen) ? drifted : visitor.look(plan.grounds(), url, 0);
      if (page.outcome() == Outcome.BLOCKED) {
        break;
      }
      known.add(page);
    }
    Inspection main =
        Stream.concat(Stream.of(drifted), known.stream())
            .filter(page -> page.outcome() == Outcome.DRIFTED && page.spread().before() != null)
            .findFirst()
            .orElse(drifted);
    List<Revisit> others =
        known.stream()
            .filter(page -> !page.equals(main))
            .flatMap(page -> Stream.ofNullable(revisit(page)))
            .toList();
    return main.with(new Spread(null, main.spread().before(), others, null));
  }

  /** A page that the redesign has not reached is evidence too: the patch must go on reading it. */
  private static @Nullable Revisit revisit(Inspection page) {
    Baseline right =
        switch (page.outcome()) {
          case HEALTHY -> page.output();
          case DRIFTED -> page.spread().before();
          case EMPTY, BLOCKED, UNREACHABLE -> null;
        };
    return right == null ? null : new Revisit(right, requireNonNull(page.output()).page());
  }
}
