package dev.patchwright.store.retention;

import dev.patchwright.core.Counts;
import java.time.Duration;
import java.util.Map;

/**
 * How long things stay once nothing needs them.
 *
 * @param checks for what every check leaves, its page above all
 * @param history for the log, the feed, and repairs that ended with no decision
 */
public record RetentionPolicy(Duration checks, Duration history) {
  private static final int MOST_DAYS = 36_500;

  public static RetentionPolicy from(Map<String, String> environment) {
    return new RetentionPolicy(
        days(environment, "PATCHWRIGHT_KEEP_CHECKS_DAYS", 7),
        days(environment, "PATCHWRIGHT_KEEP_HISTORY_DAYS", 180));
  }

  private static Duration days(Map<String, String> environment, String variable, int usual) {
    return Duration.ofDays(Counts.in(environment, variable, usual, MOST_DAYS));
  }
}
