package dev.patchwright.core.source;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.Row;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages that a check reads beyond the first. */
public record Crawl(@Nullable Paging paging, @Nullable Details details) {
  public static final Crawl ONE_PAGE = new Crawl(null, null);

  /**
   * How to go on to the next page.
   *
   * @param next a selector for the link, or in a JSON page a pointer such as {@code /links/next}
   * @param limit the most pages that one check reads
   */
  public record Paging(String next, int limit) {
    public static final int USUAL_LIMIT = 20;
    public static final int HIGHEST_LIMIT = 200;

    public Paging {
      if (limit < 1 || limit > HIGHEST_LIMIT) {
        throw Refusal.badInput(
            "A check reads from 1 to %d pages, not %d. Set another limit."
                .formatted(HIGHEST_LIMIT, limit));
      }
    }
  }

  /**
   * Each row's own page. Its parser is watched as a source of its own.
   *
   * @param link the field that holds the page's address
   * @param refresh how long a page that was read is not fetched again
   */
  public record Details(String link, Duration refresh) {
    public static final Duration USUAL_REFRESH = Duration.ofDays(1);
    private static final String SUFFIX = ".details";

    public List<String> links(List<Row> rows) {
      return rows.stream()
          .map(row -> row.get(link).plain())
          .filter(url -> url.matches("https?://.+"))
          .distinct()
          .toList();
    }

    public String firstLink(List<Row> rows) {
      return links(rows).stream()
          .findFirst()
          .orElseThrow(() ->
              Refusal.badInput(
                  "No row has a whole web address in \"%s\". Name the field that links to the detail pages, among %s."
                      .formatted(link, String.join(", ", Row.fieldsOf(rows)))));
    }

    public static String sourceOf(String list) {
      return list + SUFFIX;
    }

    public static String listOf(String details) {
      return details.substring(0, details.length() - SUFFIX.length());
    }
  }
}
