package dev.patchwright.cli.serve;

import dev.patchwright.activities.fetch.FetchPolicy;
import dev.patchwright.activities.fetch.HttpFetcher;
import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Fetcher;
import dev.patchwright.core.fetch.HostTurns;
import java.util.Map;
import java.util.function.Function;

/** Makes the fetcher, once there is a store to take turns in. */
public final class Fetchers {
  private Fetchers() {}

  /** Refuses a wrong list of allowed hosts at once. */
  public static Function<HostTurns, Fetcher> polite(Map<String, String> environment) {
    AddressGuard guard = AddressGuard.fromEnvironment(environment);
    return turns -> new HttpFetcher(guard, turns, FetchPolicy.DEFAULT, environment);
  }
}
