package dev.patchwright.activities.fetch;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Comparators;
import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.HostTurns;
import java.time.Duration;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** When a host may be asked: in turn, and less and less often while it is in trouble. */
final class Pacing {
  /** No header or robots.txt can silence a source for longer. */
  static final Duration LONGEST_HOLD = Duration.ofDays(1);

  private static final Duration LONGEST_BACK_OFF = Duration.ofMinutes(10);

  private final HostTurns turns;
  private final FetchPolicy policy;
  private final Cache<String, Integer> failuresInARow =
      Caffeine.newBuilder().expireAfterWrite(LONGEST_BACK_OFF.multipliedBy(2)).build();

  Pacing(HostTurns turns, FetchPolicy policy) {
    this.turns = turns;
    this.policy = policy;
  }

  /** The host's name, with its port where that is not the usual one. */
  static String hostOf(HttpUrl url) {
    String host = url.host().contains(":") ? "[" + url.host() + "]" : url.host();
    return url.port() == HttpUrl.defaultPort(url.scheme()) ? host : host + ":" + url.port();
  }

  void awaitTurn(HttpUrl url, Duration crawlDelay) throws Halt {
    Duration gap = Comparators.max(policy.gap(), Comparators.min(crawlDelay, LONGEST_HOLD));
    HostTurns.Turn turn = turns.take(hostOf(url), gap, policy.patience());
    if (!turn.taken()) {
      throw new Halt(new Fetch.Later(turn.after()));
    }
    try {
      Thread.sleep(turn.after());
    } catch (InterruptedException e) {
      throw Halt.interrupted();
    }
  }

  void recovered(HttpUrl url) {
    failuresInARow.invalidate(hostOf(url));
  }

  /** Leaves the host alone for as long as it asked, or else twice as long as the last time. */
  Duration backOff(HttpUrl url, @Nullable Duration asked) {
    int failures = failuresInARow.asMap().merge(hostOf(url), 1, Integer::sum);
    Duration doubled = policy.gap().multipliedBy(1L << Math.min(failures, 20));
    Duration pause =
        asked == null
            ? Comparators.min(doubled, LONGEST_BACK_OFF)
            : Comparators.min(asked, LONGEST_HOLD);
    turns.hold(hostOf(url), pause);
    return pause;
  }
}
