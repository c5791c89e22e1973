package dev.patchwright.workflows.crawl;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.KnownPage;
import io.temporal.activity.ActivityInterface;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of a source's many pages. */
@ActivityInterface
public interface CrawlActivities {
  @Nullable KnownPage recallPage(String source, String url);

  void rememberPage(KnownPage page);

  /**
   * The link from page {@code number} of a list to the next, if there is one.
   *
   * @param trusted the selector has worked on an earlier page, so no match means the end
   */
  @Nullable NextLink findNextLink(
      String source, Baseline page, String selector, int number, boolean trusted);

  /**
   * A selector that makes every one of the turns, if there is one.
   *
   * @param last the list's last page, where it was reached
   */
  @Nullable String suggestNextSelector(List<Turn> turns, @Nullable PageRef last);

  /** The pages' records as one list, without those that an earlier page has shown. */
  Baseline joinPages(List<Baseline> pages);

  /** The first address in a field of the rows. Refuses a field that holds none. */
  String firstLink(Hash rows, Crawl.Details details);

  DetailPlan planDetails(String list, Hash rows, Crawl.Details details);

  Joined joinDetails(String list, Baseline rows, Crawl.Details details);

  /**
   * A link to the next page.
   *
   * @param bySelector false where the selector has died, and the link was known by its address
   */
  record NextLink(String url, boolean bySelector) {}

  /** A page of a list, and the address of the one after it. */
  record Turn(PageRef from, String to) {}

  /**
   * Which detail pages a check fetches.
   *
   * @param due those never read first, then the stalest
   * @param unread how many that were never read are left for later checks
   * @param known those that were read before, newest first, to prove a patch on
   */
  record DetailPlan(Grounds grounds, List<String> due, int unread, List<String> known) {}

  /** The rows with their details' fields, and the details alone. */
  record Joined(Baseline rows, Baseline details) {}
}
