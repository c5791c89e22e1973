package dev.patchwright.fauxpost;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One state of the site: a design, and the roles that it shows. Equal editions give equal pages.
 *
 * <p>{@code Edition.broken(Tier.TABLE, 7).withTurnover(3).html()}
 *
 * @param tier the redesign, or null for the original design
 * @param turnover how many of the oldest roles have made way for new ones
 * @param edits how many of the remaining roles have a changed title or salary
 */
public record Edition(@Nullable Tier tier, long seed, int rows, int turnover, int edits) {
  public static final int MAX_ROWS = 5_000;

  public Edition {
    requireWithin("rows", rows, MAX_ROWS);
    requireWithin("turnover", turnover, rows);
    requireWithin("edits", edits, rows - turnover);
  }

  public static Edition original() {
    return new Edition(null, 0, Catalogue.FIXED_ROWS, 0, 0);
  }

  public static Edition broken(Tier tier, long seed) {
    return new Edition(tier, seed, Catalogue.FIXED_ROWS, 0, 0);
  }

  /** On the original design, the seed still chooses the edits and the portal's failures. */
  public Edition withSeed(long other) {
    return new Edition(tier, other, rows, turnover, edits);
  }

  public Edition withRows(int count) {
    return new Edition(tier, seed, count, turnover, edits);
  }

  public Edition withTurnover(int count) {
    return new Edition(tier, seed, rows, count, edits);
  }

  public Edition withEdits(int count) {
    return new Edition(tier, seed, rows, turnover, count);
  }

  /** The whole board on one page. */
  public String html() {
    return Board.whole(this);
  }

  /** The same roles as the JSON endpoint gives them. */
  public String api() {
    return Api.of(this);
  }

  /** The true records, with links resolved against the page's address. For scoring only. */
  public List<Listing> records(String pageUrl) {
    return jobs().stream().map(job -> job.listing(pageUrl)).toList();
  }

  /**
   * {@link #records} as a JSON array, as the original scraper gives them on the original design.
   */
  public String json(String pageUrl) {
    return Templates.json(records(pageUrl)).toString();
  }

  /** The own page of the role at this position of {@link #records}. */
  public String detailHtml(int position) {
    return Board.detail(this, jobs().get(position));
  }

  /** The true record of each role's own page, in the order of {@link #records}. */
  public List<Details> details() {
    return jobs().stream().map(Job::details).toList();
  }

  /** The field that this edition no longer shows, if it is one that can't be repaired. */
  public Optional<String> missingField() {
    return tier == Tier.FIELD_GONE ? Optional.of(Fields.doomed(seed)) : Optional.empty();
  }

  List<Job> jobs() {
    return Catalogue.jobs(rows, turnover, edits, seed);
  }

  private static void requireWithin(String name, int value, int most) {
    if (value < 0 || value > most) {
      throw new IllegalArgumentException(
          "Fauxpost's %s must be from 0 to %d, not %d.".formatted(name, most, value));
    }
  }
}
