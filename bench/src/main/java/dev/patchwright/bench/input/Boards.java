package dev.patchwright.bench.input;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.net.URL;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pages and breaks from Fauxpost. */
public final class Boards {
  public static final String URL = "https://fauxpost.example/";
  public static final Parser SCRAPER = new Parser(Scraper.BOARD.source());

  public static final int ROWS = 12;

  private static final int LARGE_PAGE = 300_000;
  private static final int LARGE_ROWS = 200;

  private Boards() {}

  /** Each kind of redesign that can be repaired, in turn, each time with another seed. */
  public static List<Case> breaks(long seed, int count) {
    List<Tier> tiers = Stream.of(Tier.values()).filter(Tier::repairable).toList();
    return IntStream.range(0, count)
        .mapToObj(i -> redesign(Edition.broken(tiers.get(i % tiers.size()), seed + i), 0))
        .toList();
  }

  /** Cards that become a table: a break which no change of selectors mends. */
  public static Case ofRows(long seed, int rows) {
    return redesign(Edition.broken(Tier.TABLE, seed).withRows(rows), 0);
  }

  /** The same break with 200 rows, on pages of 300 KB. */
  public static Case large(long seed) {
    return redesign(Edition.broken(Tier.TABLE, seed).withRows(LARGE_ROWS), LARGE_PAGE);
  }

  /**
   * The original design with two rows edited. No two are equal, so none is skipped as unchanged.
   */
  public static String healthy(long seed, int rows) {
    return Edition.original().withRows(rows).withSeed(seed).withEdits(2).html()
        + "<!-- %d -->".formatted(seed);
  }

  private static Case redesign(Edition after, int leastSize) {
    return new Case(
        side(Edition.original().withRows(after.rows()), leastSize),
        side(after, leastSize),
        Key.parse("link"),
        SCRAPER);
  }

  private static Snapshot side(Edition edition, int leastSize) {
    return new Snapshot(
        Page.of(URL, Instant.now(), padded(edition.html(), leastSize)),
        List.of(Json.read(edition.json(URL), Row[].class)));
  }

  /** Pads with a site map, since a real page's weight is markup that has to be parsed. */
  private static String padded(String html, int leastSize) {
    StringBuilder links = new StringBuilder();
    for (int i = 0; html.length() + links.length() < leastSize; i++) {
      links.append(
          "<li class=\"map-entry\"><a href=\"/guides/%d\">Career guide %d</a></li>\n"
              .formatted(i, i));
    }
    return links.isEmpty()
        ? html
        : html.replace("</body>", "<nav><ul class=\"site-map\">" + links + "</ul></nav></body>");
  }
}
