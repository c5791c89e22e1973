package dev.patchwright.workflows.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Crawl;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One check's way through a paginated list. */
final class NextPages {
  private final CrawlActivities pages;
  private final Visitor visitor;
  private final Grounds grounds;
  private final Crawl.Paging paging;
  private final List<Baseline> read = new ArrayList<>();
  private final List<CrawlActivities.Turn> turns = new ArrayList<>();
  private boolean selectorDied;

  NextPages(CrawlActivities pages, Visitor visitor, Grounds grounds, Crawl.Paging paging) {
    this.pages = pages;
    this.visitor = visitor;
    this.grounds = grounds;
    this.paging = paging;
  }

  Inspection addTo(Inspection first) {
    read.add(requireNonNull(first.output()));
    for (CrawlActivities.NextLink next = nextLink(); next != null; next = nextLink()) {
      selectorDied |= !next.bySelector();
      Inspection page = visitor.visit(grounds, next.url(), read.size() + 1);
      boolean repeats = repeats(page.output());
      if (repeats && !next.bySelector()) {
        return heldBack(first);
      }
      // Past the end, many sites give an empty list, or the last page again.
      if (repeats || page.outcome() == Outcome.EMPTY) {
        break;
      }
      if (page.outcome() != Outcome.HEALTHY) {
        return page.withReason("Page %d: %s".formatted(read.size() + 1, page.judgement().reason()));
      }
      turns.add(new CrawlActivities.Turn(read.getLast().page(), next.url()));
      read.add(requireNonNull(page.output()));
    }
    return whole(first);
  }

  private CrawlActivities.@Nullable NextLink nextLink() {
    if (read.size() == paging.limit()) {
      return null;
    }
    boolean trusted = read.size() > 1 && !selectorDied;
    CrawlActivities.NextLink next =
        pages.findNextLink(grounds.source(), read.getLast(), paging.next(), read.size(), trusted);
    return next == null || read.stream().anyMatch(page -> page.page().url().equals(next.url()))
        ? null
        : next;
  }

  private boolean repeats(@Nullable Baseline output) {
    return output != null && read.stream().anyMatch(seen -> seen.rows().equals(output.rows()));
  }

  private Inspection heldBack(Inspection first) {
    String lost =
        "%s no longer finds the next page, and its old address repeats an earlier one, so the records are held back. Give the source a new selector."
            .formatted(paging.next());
    return first.withReason(lost).with(new Spread(null, null, List.of(), lost));
  }

  private Inspection whole(Inspection first) {
    Baseline whole = pages.joinPages(read);
    String warning = selectorDied ? warning() : null;
    return first
        .withReason(
            requireNonNullElse(
                warning, "Pages read: %d. Records: %d.".formatted(read.size(), whole.count())))
        .with(new Spread(whole, null, List.of(), warning));
  }

  private String warning() {
    PageRef last = read.size() < paging.limit() ? read.getLast().page() : null;
    String successor = turns.isEmpty() ? null : pages.suggestNextSelector(turns, last);
    return "%s no longer finds the next page, so only the pages known from before are read. %s"
        .formatted(
            paging.next(),
            successor == null
                ? "Give the source a new selector."
                : "This selector leads from each of them to the next, so make it the source's \"next\": "
                    + successor);
  }
}
