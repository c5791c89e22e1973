package dev.patchwright.store.retention;

import com.google.common.primitives.Ints;
import dev.patchwright.core.Refusal;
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
    String value = environment.getOrDefault(variable, "").strip();
    Integer days = Ints.tryParse(value.isEmpty() ? String.valueOf(usual) : value);
    if (days == null || days < 1 || days > MOST_DAYS) {
      throw Refusal.badInput(
          "%s is \"%s\". Give a number of days from 1 to %d."
              .formatted(variable, value, MOST_DAYS));
    }
    return Duration.ofDays(days);
  }
}
