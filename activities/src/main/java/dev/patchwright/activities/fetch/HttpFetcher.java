package dev.patchwright.activities.fetch;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Clearance;
import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.core.fetch.HostTurns;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.fetch.Secrets;
import dev.patchwright.core.fetch.Validators;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.TagLimit;
import dev.patchwright.engine.locate.LostCharacters;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fetches pages politely and safely. One instance serves all threads of a process. */
public final class HttpFetcher implements Fetcher {
  private final FetchPolicy policy;
  private final Map<String, String> environment;
  private final InstantSource clock;
  private final Pacing pacing;
  private final Transport transport;
  private final Robots robots;
  private final Clearance clearance;

  public HttpFetcher(AddressGuard guard) {
    this(guard, new LocalHostTurns(), FetchPolicy.DEFAULT, System.getenv());
  }

  /** {@code environment} holds the secrets that requests name. */
  public HttpFetcher(
      AddressGuard guard, HostTurns turns, FetchPolicy policy, Map<String, String> environment) {
    this(guard, turns, policy, environment, InstantSource.system());
  }

  HttpFetcher(
      AddressGuard guard,
      HostTurns turns,
      FetchPolicy policy,
      Map<String, String> environment,
      InstantSource clock) {
    this.policy = policy;
    this.environment = environment;
    this.clock = clock;
    this.clearance = new Clearance(Visit.USER_AGENT, guard.allowedHosts());
    this.pacing = new Pacing(turns, policy);
    this.transport = new Transport(guard, pacing, policy.timeout());
    this.robots = new Robots(transport, pacing, policy, clock);
  }

  @Override
  public Fetch fetch(Request request) {
    Secrets secrets = new Secrets(environment);
    try {
      Visit visit = new Visit(request, secrets, policy.timeout());
      return request.browsing() == null
          ? result(visit, walk(visit), request, secrets)
          : clear(visit);
    } catch (Refusal refusal) {
      return new Fetch.Refused(String.valueOf(refusal.getMessage()));
    } catch (Halt halt) {
      return redacted(halt.result(), secrets);
    }
  }

  /** All that precedes a request, which a browser then makes. */
  private Fetch clear(Visit visit) throws Halt {
    var _ = transport.prepare(visit);
    pacing.awaitTurn(visit.url(), robots.permit(visit));
    return new Fetch.Cleared(clearance);
  }

  private Reply walk(Visit visit) throws Halt {
    // A host's redirects share its turn, or a long Crawl-delay would put off every second step.
    Set<String> inTurn = new HashSet<>();
    while (true) {
      Transport.Prepared exchange = transport.prepare(visit);
      Duration crawlDelay = robots.permit(visit);
      if (inTurn.add(Pacing.hostOf(visit.url()))) {
        pacing.awaitTurn(visit.url(), crawlDelay);
      }
      Reply reply = transport.send(exchange, SizeLimit.PAGE.bytes());
      if (!reply.isRedirect()) {
        return reply;
      }
      visit.follow(reply);
    }
  }

  private Fetch result(Visit visit, Reply reply, Request request, Secrets secrets) throws Halt {
    String host = Pacing.hostOf(visit.url());
    boolean unchanged = reply.status() == 304 && visit.isConditional();
    boolean whole = reply.isSuccess() && reply.status() != 206 && !reply.isChallenge();
    if (!unchanged && !whole) {
      throw new Halt(Statuses.failure(host, visit.url(), reply, pacing));
    }
    pacing.recovered(visit.url());
    if (unchanged) {
      return new Fetch.NotModified();
    }
    checkBody(host, reply);
    Blob body = Blob.wrap(secrets.scrub(reply.body().toByteArray()));
    try {
      TagLimit.check(body);
    } catch (Refusal tooMany) {
      throw Halt.unreachable(String.valueOf(tooMany.getMessage()));
    }
    return new Fetch.Got(
        new Page(visit.shownUrl(), clock.instant(), body, charset(request, reply, body)),
        validators(visit, reply, secrets));
  }

  /**
   * Many servers say UTF-8 of every file, so a header that loses the page's accents is passed over.
   */
  private static @Nullable String charset(Request request, Reply reply, Blob body) {
    if (request.charset() != null) {
      return request.charsetOf(body);
    }
    return LostCharacters.areMost(body, reply.charset()) ? null : reply.charset();
  }

  private static void checkBody(String host, Reply reply) throws Halt {
    if (reply.overLimit()) {
      throw Halt.unreachable(
          "%s sent a page over the limit of %d MB.".formatted(host, SizeLimit.PAGE.bytes() >> 20));
    }
    // The client removes this header once it has undone gzip, the only coding that we ask for.
    String coding = requireNonNullElse(reply.headers().get("Content-Encoding"), "");
    if (coding.matches("(?i).*\\b(br|zstd|deflate|gzip|compress)\\b.*")) {
      throw Halt.unreachable(
          "%s sent the page compressed as %s, which was not asked for.".formatted(host, coding));
    }
  }

  private static @Nullable Validators validators(Visit visit, Reply reply, Secrets secrets) {
    String etag = sendable(reply.headers().get("ETag"), secrets);
    String lastModified = sendable(reply.headers().get("Last-Modified"), secrets);
    return etag == null && lastModified == null
        ? null
        : new Validators(visit.shownUrl(), etag, lastModified);
  }

  /** A validator that could not be sent back would fail every later fetch. */
  private static @Nullable String sendable(@Nullable String value, Secrets secrets) {
    return value != null && value.matches("[ -~]{1,1000}") ? secrets.redact(value) : null;
  }

  private static Fetch redacted(Fetch result, Secrets secrets) {
    return switch (result) {
      case Fetch.Blocked failure ->
          new Fetch.Blocked(secrets.redact(failure.reason()), failure.retryAfter());
      case Fetch.Unreachable failure ->
          new Fetch.Unreachable(secrets.redact(failure.reason()), failure.retryAfter());
      case Fetch.Refused failure -> new Fetch.Refused(secrets.redact(failure.reason()));
      case Fetch.Got _, Fetch.NotModified _, Fetch.Cleared _, Fetch.Later _ -> result;
    };
  }
}
