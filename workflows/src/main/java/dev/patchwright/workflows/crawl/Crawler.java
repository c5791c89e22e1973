package dev.patchwright.workflows.crawl;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.engine.Engine;
import java.time.Duration;

/**
 * Goes on from a healthy first page. Records are published only where every page was read rightly.
 */
public final class Crawler {
  private final CrawlActivities pages = Stubs.onStore(CrawlActivities.class);
  private final Grounds grounds;
  private final Visitor visitor;

  public Crawler(Engine engine, Grounds grounds, Request first, Duration patience) {
    this.grounds = grounds;
    this.visitor = new Visitor(pages, engine, first, patience);
  }

  /**
   * Returns the first page's inspection with all records, or that of the page which stopped the
   * crawl.
   */
  public Inspection widen(Inspection first, Crawl crawl) {
    Inspection list =
        crawl.paging() == null
            ? first
                .withReason("The list and its detail pages were read.")
                .with(Spread.publishing(requireNonNull(first.output())))
            : new NextPages(pages, visitor, grounds, crawl.paging()).addTo(first);
    return crawl.details() == null
            || list.outcome() != Outcome.HEALTHY
            || list.spread().whole() == null
        ? list
        : new DetailPages(pages, visitor, grounds.source(), crawl.details()).addTo(list);
  }
}
