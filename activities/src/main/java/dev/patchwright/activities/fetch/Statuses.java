package dev.patchwright.activities.fetch;

import dev.patchwright.core.fetch.Fetch;
import java.time.Duration;
import java.util.Set;
import okhttp3.HttpUrl;

/** Says what a reply that is no page means, and backs off where the host is in trouble. */
final class Statuses {
  private Statuses() {}

  /** {@code subject} is what was asked for, as it starts a sentence. */
  static Fetch.Failure failure(String subject, HttpUrl url, Reply reply, Pacing pacing) {
    int status = reply.status();
    boolean overloaded = Set.of(429, 502, 503, 504).contains(status);
    Duration pause =
        overloaded || reply.retryAfter() != null ? pacing.backOff(url, reply.retryAfter()) : null;
    String answered = "%s answered %d".formatted(subject, status);
    if (reply.isChallenge()) {
      return new Fetch.Blocked(answered + " with a bot challenge.", pause);
    }
    String reason = answered + meaning(status);
    return Fetch.Blocked.STATUSES.contains(status)
        ? new Fetch.Blocked(reason, pause)
        : new Fetch.Unreachable(reason, pause);
  }

  private static String meaning(int status) {
    return switch (status) {
      case 401 -> ": it wants a login, so check the source's headers and cookies.";
      case 402, 403, 451, 999 -> ": it denies us access.";
      case 404, 410 -> ": the page is gone, so check the URL.";
      case 407 -> ": the proxy wants a login, so check its user and password.";
      case 429 -> ": too many requests, so check it less often.";
      default -> status >= 500 ? ": the site is failing." : ", which is not a page.";
    };
  }
}
