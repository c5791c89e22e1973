package dev.patchwright.activities.fetch;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import dev.patchwright.core.fetch.Fetch;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import okhttp3.HttpUrl;

/** Each origin's robots.txt, fetched and kept as RFC 9309 says. */
final class Robots {
  /** Section 2.4 allows a day, and longer only while the file is unreachable. */
  private static final Duration FRESH = Duration.ofHours(6);

  private static final Duration KEPT = Duration.ofDays(30);

  /** Section 2.5 asks for at least 500 KiB. */
  private static final int MOST_BYTES = 512 << 10;

  private record Copy(BaseRobotRules rules, Instant fetchedAt) {}

  private final Cache<HttpUrl, Copy> copies =
      Caffeine.newBuilder().maximumSize(10_000).expireAfterWrite(KEPT).build();
  private final LoadingCache<HttpUrl, ReentrantLock> downloads =
      Caffeine.newBuilder().weakValues().build(_ -> new ReentrantLock());
  private final Transport transport;
  private final Pacing pacing;
  private final FetchPolicy policy;
  private final InstantSource clock;

  Robots(Transport transport, Pacing pacing, FetchPolicy policy, InstantSource clock) {
    this.transport = transport;
    this.pacing = pacing;
    this.policy = policy;
    this.clock = clock;
  }

  /** Halts unless the visit's current address may be fetched. Gives the site's crawl delay. */
  Duration permit(Visit visit) throws Halt {
    BaseRobotRules rules = rulesFor(visit);
    if (!rules.isAllowed(visit.url().url())) {
      throw new Halt(
          new Fetch.Blocked(
              "The robots.txt of %s forbids %s; ask the site's owner to allow %s."
                  .formatted(Pacing.hostOf(visit.url()), visit.url().encodedPath(), Visit.PRODUCT),
              null));
    }
    return Duration.ofMillis(Math.max(0, rules.getCrawlDelay()));
  }

  /** Under a lock, so that a host's many sources fetch the file once between them. */
  private BaseRobotRules rulesFor(Visit visit) throws Halt {
    HttpUrl origin = Visit.rootOf(visit.url());
    ReentrantLock download = downloads.get(origin);
    try {
      if (!download.tryLock(policy.patience().toMillis(), TimeUnit.MILLISECONDS)) {
        throw new Halt(new Fetch.Later(policy.patience()));
      }
    } catch (InterruptedException e) {
      throw Halt.interrupted();
    }
    try {
      return refreshed(origin, visit);
    } finally {
      download.unlock();
    }
  }

  private BaseRobotRules refreshed(HttpUrl origin, Visit visit) throws Halt {
    Copy copy = copies.getIfPresent(origin);
    if (copy != null && copy.fetchedAt().plus(FRESH).isAfter(clock.instant())) {
      return copy.rules();
    }
    try {
      BaseRobotRules rules = download(visit.toRobots(policy.timeout()));
      copies.put(origin, new Copy(rules, clock.instant()));
      return rules;
    } catch (Halt halt) {
      if (copy != null
          && halt.result() instanceof Fetch.Unreachable failure
          && failure.retryAfter() == null) {
        return copy.rules();
      }
      throw halt;
    }
  }

  private BaseRobotRules download(Visit visit) throws Halt {
    HttpUrl file = visit.url();
    pacing.awaitTurn(file, Duration.ZERO);
    Reply reply = transport.send(transport.prepare(visit), MOST_BYTES);
    while (reply.isRedirect() && visit.canRedirect()) {
      visit.follow(reply);
      reply = transport.send(transport.prepare(visit), MOST_BYTES);
    }
    // 2.3.1.4: while the server fails, everything is forbidden. A 429 or a proxy's 407 is no
    // statement that the file is missing either.
    if (reply.status() >= 500 || reply.status() == 429 || reply.status() == 407) {
      throw new Halt(
          Statuses.failure(
              "Nothing may be fetched until robots.txt can be read, and " + file,
              file,
              reply,
              pacing));
    }
    if (!reply.isSuccess()) {
      return new SimpleRobotRules(SimpleRobotRules.RobotRulesMode.ALLOW_ALL);
    }
    // By default the parser takes a long Crawl-delay for a ban.
    return new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
        .parseContent(
            file.toString(),
            reply.body().toByteArray(),
            reply.headers().get("Content-Type"),
            List.of(Visit.PRODUCT.toLowerCase(Locale.ROOT)));
  }
}
