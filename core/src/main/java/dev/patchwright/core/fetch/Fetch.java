package dev.patchwright.core.fetch;

import dev.patchwright.core.page.Page;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How an attempt to get a page ended. */
public sealed interface Fetch {

  /**
   * The page, under the address at which the redirects ended.
   *
   * @param validators for the next request, where the server gave any
   */
  record Got(Page page, @Nullable Validators validators) implements Fetch {}

  /** The page is still the one that the request's validators came with. */
  record NotModified() implements Fetch {}

  /** For a request that a browser is to make: nothing was sent, and it may go ahead now. */
  record Cleared(Clearance clearance) implements Fetch {}

  /** The host's turn is too far off to hold a thread for. Ask again after this long. */
  record Later(Duration after) implements Fetch {}

  /** There is no page, for a reason that a person can read. */
  sealed interface Failure extends Fetch {
    String reason();

    /** How long the site should be left alone, where that is known. */
    @Nullable Duration retryAfter();
  }

  /** The site does not want us: robots.txt, a login, a bot wall or a rate limit. */
  record Blocked(String reason, @Nullable Duration retryAfter) implements Failure {
    /** The HTTP statuses that say so. */
    public static final Set<Integer> STATUSES = Set.of(401, 402, 403, 407, 429, 451, 999);
  }

  /** The network or the site failed, or the answer was past a limit. */
  record Unreachable(String reason, @Nullable Duration retryAfter) implements Failure {}

  /**
   * We would not ask: the address is private or malformed, or a secret is missing. Only a change of
   * settings helps.
   */
  record Refused(String reason) implements Failure {
    @Override
    public @Nullable Duration retryAfter() {
      return null;
    }
  }
}
