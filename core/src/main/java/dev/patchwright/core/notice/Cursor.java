package dev.patchwright.core.notice;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far one channel has come in the event log.
 *
 * @param delivered the number of the last event that it is done with
 * @param holder the instance that is sending the next one, if any
 * @param notBefore nobody else sends before this: a holder's lease, or a pause
 * @param failures in a row, the last of them for the reason {@code problem}
 */
public record Cursor(
    String channel,
    long delivered,
    @Nullable String holder,
    Instant notBefore,
    int failures,
    @Nullable String problem) {
  public static Cursor at(String channel, long delivered, Instant notBefore) {
    return new Cursor(channel, delivered, null, notBefore, 0, null);
  }

  public Cursor heldBy(String instance, Instant until) {
    return new Cursor(channel, delivered, instance, until, failures, problem);
  }

  public Cursor failed(String why, Instant again) {
    return new Cursor(channel, delivered, null, again, failures + 1, why);
  }
}
