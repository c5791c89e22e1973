package dev.patchwright.bench.server;

import com.google.common.base.Verify;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Laps;
import dev.patchwright.cli.client.Form;
import dev.patchwright.cli.client.Route;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.ui.api.SourceView;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fetched checks of one page, of a paginated list, and of such a list with its rows' own pages. */
public final class CrawlTimes {
  private static final int ROWS_OF_A_PAGE = 5;

  private final Occasion occasion;
  private final Calls calls;
  private final SpreadSite site;

  private CrawlTimes(Occasion occasion, Up up) {
    this.occasion = occasion;
    this.calls = new Calls(up.api);
    this.site = up.sites.spread;
  }

  public static List<Figure> measure(Occasion occasion, Up up) {
    CrawlTimes crawls = new CrawlTimes(occasion, up);
    crawls.meetHosts(up.sites);
    return Stream.of(3, occasion.size(20, 4)).flatMap(pages -> crawls.of(pages).stream()).toList();
  }

  /** A host's robots.txt takes a turn of its own, so all are fetched side by side first. */
  private void meetHosts(Sites sites) {
    var _ =
        IntStream.range(0, Sites.HOSTS)
            .mapToObj(host -> board(sites.url(host)))
            .gather(Gatherers.mapConcurrent(Sites.HOSTS / 4, calls::add))
            .toList();
  }

  private List<Figure> of(int pages) {
    int rows = pages * ROWS_OF_A_PAGE;
    Edition original = Edition.original().withRows(rows);
    site.show(original, original);
    Laps laps = new Laps("%d pages of %d rows".formatted(pages, ROWS_OF_A_PAGE));
    timeChecks(laps, "A fetched check of the first page", list(), ROWS_OF_A_PAGE);
    timeChecks(laps, "A fetched check of all pages", list().text("next", "a[rel=next]"), rows);
    String source =
        timeChecks(
            laps,
            "The same with every row's detail page",
            list()
                .text("next", "a[rel=next]")
                .text("link", "link")
                .text("refresh", "1s")
                .file("details", Blob.of(Scraper.DETAIL.source())),
            rows);
    site.show(original, Edition.broken(Tier.HASHED_CLASSES, occasion.seed()).withRows(rows));
    Sites.awaitTurns();
    laps.time("Broken detail pages to their card", () -> awaitCard(source, original));
    return laps.figures();
  }

  private Form list() {
    return board(site.firstPage());
  }

  private static Form board(String url) {
    return new Form().text("url", url).file("parser", Boards.SCRAPER.blob()).text("key", "link");
  }

  /** The first check is left out, since it has no earlier readings to compare with. */
  private String timeChecks(Laps laps, String what, Form settings, int rows) {
    String source = calls.add(settings);
    calls.checkHealthy(source, new Form());
    for (int i = 0; i < occasion.size(3, 1); i++) {
      Sites.awaitTurns();
      laps.time(what, () -> calls.checkHealthy(source, new Form()));
    }
    int served = calls.api().get(Route.to("sources", source, "records"), Row[].class).length;
    Verify.verify(served == rows, "%s records are served, not %s.", served, rows);
    return source;
  }

  private Calls.Settled awaitCard(String source, Edition edition) {
    calls.checkHealthy(source, new Form());
    SourceView details =
        calls.api().get(Route.to("sources", Crawl.Details.sourceOf(source)), SourceView.class);
    Calls.Settled card =
        calls.settle(Verify.verifyNotNull(details.repair(), "The break opened no repair."));
    List<Row> right = List.of(Json.read(Json.write(edition.details()), Row[].class));
    Verify.verify(
        right.stream().anyMatch(row -> card.offers(List.of(row))),
        "No right card came. %s",
        card.reason());
    return card;
  }
}
