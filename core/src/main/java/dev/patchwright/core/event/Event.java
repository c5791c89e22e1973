package dev.patchwright.core.event;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One line of the log.
 *
 * @param number rises by one from 1, across all sources
 * @param text may quote scraped text
 * @param by the person behind it, if any
 */
public record Event(
    long number,
    Instant at,
    String source,
    @Nullable String repair,
    Kind kind,
    String text,
    @Nullable String by) {
  public enum Kind {
    ADDED,
    CONFIGURED,
    EMPTIED,
    FLAGGED,
    CLEARED,
    ACCEPTED,
    RETIRED,
    ROLLED_BACK,
    DELETED,
    OPENED,
    DIAGNOSED,
    PATCHED,
    VERIFIED,
    PROPOSED,
    STUCK,
    REVIEWED,
    RESUMED,
    IGNORED,
    SHIPPED,
    REJECTED,
    BACKFILLED,
    SUPERSEDED,
    RECOVERED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
