package dev.patchwright.activities.fetch;

import java.time.Duration;

/**
 * How hard the fetcher may press a site, and how long it waits for one.
 *
 * @param gap the least time between two requests to one host
 * @param patience the longest that a thread sleeps for a host's turn
 * @param timeout for a page with all its redirects and its whole body
 */
public record FetchPolicy(Duration gap, Duration patience, Duration timeout) {
  public static final FetchPolicy DEFAULT =
      new FetchPolicy(Duration.ofSeconds(1), Duration.ofSeconds(2), Duration.ofSeconds(30));

  public FetchPolicy withGap(Duration gap) {
    return new FetchPolicy(gap, patience, timeout);
  }

  public FetchPolicy withTimeout(Duration timeout) {
    return new FetchPolicy(gap, patience, timeout);
  }
}
