package dev.patchwright.core.source;

import com.google.common.collect.Comparators;
import dev.patchwright.core.blob.Hash;
import java.time.Duration;
import java.time.Instant;

/**
 * The last good records, and the rhythm in which they have changed.
 *
 * @param at when their page was fetched
 * @param longestRest the longest time that the records have stayed the same and then changed
 * @param flaggedStale whether the present rest has been reported
 */
public record Published(
    Hash rows,
    int count,
    Instant at,
    Instant changedAt,
    int changes,
    Duration longestRest,
    boolean flaggedStale) {
  private static final int CHANGES_TO_KNOW_THE_RHYTHM = 5;
  private static final int RESTS_UNTIL_STALE = 5;

  /** Many sites rest over a long weekend, however busy they are otherwise. */
  private static final Duration SHORTEST_STALE_REST = Duration.ofDays(4);

  public static Published first(Baseline records) {
    Instant at = records.page().fetchedAt();
    return new Published(records.rows(), records.count(), at, at, 0, Duration.ZERO, false);
  }

  public Published replacedBy(Baseline records) {
    Instant now = records.page().fetchedAt();
    if (records.rows().equals(rows)) {
      return new Published(rows, count, now, changedAt, changes, longestRest, flaggedStale);
    }
    Duration rest = Duration.between(changedAt, now);
    Duration longest = Comparators.max(rest, longestRest);
    return new Published(records.rows(), records.count(), now, now, changes + 1, longest, false);
  }

  public Duration rest() {
    return Duration.between(changedAt, at);
  }

  public boolean stale() {
    return changes >= CHANGES_TO_KNOW_THE_RHYTHM
        && rest().compareTo(SHORTEST_STALE_REST) > 0
        && rest().compareTo(longestRest.multipliedBy(RESTS_UNTIL_STALE)) > 0;
  }

  public Published flagged() {
    return new Published(rows, count, at, changedAt, changes, longestRest, true);
  }
}
