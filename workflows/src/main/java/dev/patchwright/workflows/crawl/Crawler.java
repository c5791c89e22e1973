package dev.patchwright.workflows.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.engine.Engine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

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
            : turnPages(first, crawl.paging());
    return crawl.details() == null
            || list.outcome() != Outcome.HEALTHY
            || list.spread().whole() == null
        ? list
        : new DetailPages(pages, visitor, grounds.source(), crawl.details()).addTo(list);
  }

  private Inspection turnPages(Inspection first, Crawl.Paging paging) {
    List<Baseline> read = new ArrayList<>(List.of(requireNonNull(first.output())));
    String warning = null;
    while (read.size() < paging.limit()) {
      CrawlActivities.NextLink next =
          pages.findNextLink(
              grounds.source(),
              read.getLast(),
              paging.next(),
              read.size(),
              read.size() > 1 && warning == null);
      if (next == null || read.stream().anyMatch(page -> page.page().url().equals(next.url()))) {
        break;
      }
      if (!next.bySelector()) {
        warning =
            "%s no longer finds the next page, so only the pages known from before are read. Give the source a new selector."
                .formatted(paging.next());
      }
      Inspection page = visitor.visit(grounds, next.url(), read.size() + 1);
      Baseline output = page.output();
      boolean repeats =
          output != null && read.stream().anyMatch(seen -> seen.rows().equals(output.rows()));
      if (repeats && !next.bySelector()) {
        String lost =
            "%s no longer finds the next page, and its old address repeats an earlier one, so the records are held back. Give the source a new selector."
                .formatted(paging.next());
        return first.withReason(lost).with(new Spread(null, null, List.of(), lost));
      }
      // Past the end, many sites give an empty list, or the last page again.
      if (repeats || page.outcome() == Outcome.EMPTY) {
        break;
      }
      if (page.outcome() != Outcome.HEALTHY) {
        return page.withReason("Page %d: %s".formatted(read.size() + 1, page.judgement().reason()));
      }
      read.add(requireNonNull(output));
    }
    Baseline whole = pages.joinPages(read);
    return first
        .withReason(
            requireNonNullElse(
                warning, "Pages read: %d. Records: %d.".formatted(read.size(), whole.count())))
        .with(new Spread(whole, null, List.of(), warning));
  }
}
