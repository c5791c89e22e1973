package dev.patchwright.core.fetch;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.Instant;

/**
 * The queue for one host.
 *
 * @param next the first turn that nobody has
 * @param advised the end of the line of those who were told to come back
 */
public record HostLine(String host, Instant next, Instant advised) {
  /** An answer, and the line that it leaves behind. */
  public record Served(HostTurns.Turn turn, HostLine line) {}

  public static HostLine empty(String host) {
    return new HostLine(host, Instant.EPOCH, Instant.EPOCH);
  }

  /** As {@link HostTurns#take}. */
  public Served take(Instant now, Duration gap, Duration patience) {
    Instant turn = Comparators.max(next, now);
    if (!turn.isAfter(now.plus(patience))) {
      return new Served(
          new HostTurns.Turn(Duration.between(now, turn), true),
          new HostLine(host, turn.plus(gap), advised));
    }
    // Each gets a time of its own, or a hundred sources would all come back for the same turn.
    Instant advice = Comparators.max(turn, advised);
    return new Served(
        new HostTurns.Turn(Duration.between(now, advice), false),
        new HostLine(host, next, advice.plus(gap)));
  }

  public HostLine heldUntil(Instant end) {
    return new HostLine(host, Comparators.max(next, end), advised);
  }

  /** From then on it is as good as empty. */
  public Instant lapses() {
    return Comparators.max(next, advised);
  }
}
