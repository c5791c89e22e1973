package dev.patchwright.workflows.crawl;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.KnownPage;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.fetch.Fetched;
import dev.patchwright.workflows.fetch.Fetching;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fetches and judges one of a source's many pages, against its own last reading where there is one.
 */
final class Visitor {
  private final CrawlActivities pages;
  private final Engine engine;
  private final Request first;
  private final Duration patience;

  Visitor(CrawlActivities pages, Engine engine, Request first, Duration patience) {
    this.pages = pages;
    this.engine = engine;
    this.first = first;
    this.patience = patience;
  }

  /** As with a first page, a new break is fetched twice. */
  Inspection visit(Grounds grounds, String url, int number) {
    Inspection seen = look(grounds, url, number);
    return seen.outcome() == Outcome.DRIFTED && seen.knownBreak() == null
        ? look(grounds, url, number)
        : seen;
  }

  Inspection look(Grounds grounds, String url, int number) {
    KnownPage recalled = pages.recallPage(grounds.source(), url);
    KnownPage known =
        recalled != null && recalled.revision() == grounds.revision() ? recalled : null;

    Fetched fetched =
        new Fetching(grounds.source())
            .fetch(
                first.follow(url).withValidators(known == null ? null : known.validators()),
                patience);
    Fetched.Got got =
        fetched.orUnchanged(
            known == null ? null : new Fetched.Got(known.output().page(), known.validators()));
    if (got == null) {
      return fetched.asInspection();
    }
    Inspection inspection = judge(grounds, got.page(), known == null ? null : known.output());
    if (inspection.outcome() == Outcome.HEALTHY) {
      pages.rememberPage(
          new KnownPage(
              grounds.source(),
              url,
              number,
              grounds.revision(),
              requireNonNull(inspection.output()),
              got.validators()));
    }
    return inspection;
  }

  private Inspection judge(Grounds grounds, PageRef page, @Nullable Baseline before) {
    if (before == null) {
      return engine.inspect(grounds, page);
    }
    if (before.page().sameAs(page)) {
      return Inspection.of(
          Judgement.of(Outcome.HEALTHY, "The page has not changed."), before.seenAgain(page), null);
    }
    return engine
        .inspect(grounds.startingFrom(before), page)
        .with(new Spread(null, before, List.of(), null));
  }
}
