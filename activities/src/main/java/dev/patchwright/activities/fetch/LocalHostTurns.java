package dev.patchwright.activities.fetch;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Comparators;
import dev.patchwright.core.fetch.HostTurns;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Turns within one process. */
public final class LocalHostTurns implements HostTurns {
  /**
   * @param next the first turn that nobody has
   * @param advised the end of the line of those who were told to come back
   */
  private record Line(Instant next, Instant advised) {}

  private final InstantSource clock;

  /** Kept for longer than any hold or gap lasts. */
  private final Cache<String, Line> lines =
      Caffeine.newBuilder().expireAfterWrite(Pacing.LONGEST_HOLD.multipliedBy(2)).build();

  public LocalHostTurns() {
    this(InstantSource.system());
  }

  LocalHostTurns(InstantSource clock) {
    this.clock = clock;
  }

  @Override
  public synchronized Turn take(String host, Duration gap, Duration patience) {
    Instant now = clock.instant();
    Line line = lineOf(host, now);
    Instant turn = Comparators.max(line.next(), now);
    if (!turn.isAfter(now.plus(patience))) {
      lines.put(host, new Line(turn.plus(gap), line.advised()));
      return new Turn(Duration.between(now, turn), true);
    }
    // Each gets a time of its own, or a hundred sources would all come back for the same turn.
    Instant advice = Comparators.max(turn, line.advised());
    lines.put(host, new Line(line.next(), advice.plus(gap)));
    return new Turn(Duration.between(now, advice), false);
  }

  @Override
  public synchronized void hold(String host, Duration pause) {
    Instant now = clock.instant();
    Line line = lineOf(host, now);
    lines.put(host, new Line(Comparators.max(line.next(), now.plus(pause)), line.advised()));
  }

  private Line lineOf(String host, Instant now) {
    return requireNonNullElse(lines.getIfPresent(host), new Line(now, now));
  }
}
