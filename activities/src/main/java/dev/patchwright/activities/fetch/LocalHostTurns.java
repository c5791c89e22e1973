package dev.patchwright.activities.fetch;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.patchwright.core.fetch.HostLine;
import dev.patchwright.core.fetch.HostTurns;
import java.time.Duration;
import java.time.InstantSource;

/** Turns within one process. */
public final class LocalHostTurns implements HostTurns {
  private final InstantSource clock;

  /** Kept for longer than any hold or gap lasts. */
  private final Cache<String, HostLine> lines =
      Caffeine.newBuilder().expireAfterWrite(Pacing.LONGEST_HOLD.multipliedBy(2)).build();

  public LocalHostTurns() {
    this(InstantSource.system());
  }

  LocalHostTurns(InstantSource clock) {
    this.clock = clock;
  }

  @Override
  public synchronized Turn take(String host, Duration gap, Duration patience) {
    HostLine.Served served = lines.get(host, HostLine::empty).take(clock.instant(), gap, patience);
    lines.put(host, served.line());
    return served.turn();
  }

  @Override
  public synchronized void hold(String host, Duration pause) {
    lines.put(host, lines.get(host, HostLine::empty).heldUntil(clock.instant().plus(pause)));
  }
}
