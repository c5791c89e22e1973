package dev.patchwright.ui.http;

import com.google.common.base.Ticker;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.concurrent.ConcurrentMap;

/** Lets each caller make a burst of requests, and then so many a second. It counts per instance. */
public final class RateLimit {
  private static final int PER_SECOND = 200;
  private static final int BURST = 10_000;
  private static final int CALLERS_REMEMBERED = 100_000;

  private final int perSecond;
  private final Duration cost;
  private final Duration credit;
  private final Ticker clock;

  /** For each caller, the time at which all that it has asked is paid for. */
  private final ConcurrentMap<String, Long> paidUntil =
      CacheBuilder.newBuilder().maximumSize(CALLERS_REMEMBERED).<String, Long>build().asMap();

  public RateLimit() {
    this(PER_SECOND, BURST, Ticker.systemTicker());
  }

  RateLimit(int perSecond, int burst, Ticker clock) {
    this.perSecond = perSecond;
    this.cost = Duration.ofSeconds(1).dividedBy(perSecond);
    this.credit = cost.multipliedBy(burst);
    this.clock = clock;
  }

  /** A request that is refused costs nothing, so a caller who waits as told gets through. */
  public synchronized void charge(Context request, String caller) {
    long now = clock.read();
    long owed = Math.max(0, paidUntil.getOrDefault(caller, now) - now) + cost.toNanos();
    if (owed > credit.toNanos()) {
      throw Busy.refusing(
          request,
          "%s is over the limit of %d requests a second.".formatted(caller, perSecond),
          Duration.ofSeconds(1));
    }
    paidUntil.put(caller, now + owed);
  }
}
