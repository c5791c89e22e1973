package dev.patchwright.activities.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.fetch.AddressGuard;
import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;

/** Two allowed sites and a fetcher whose clock the test moves. Every name resolves to loopback. */
abstract class FetcherFixture {
  static final String SECRET = "s3cret/value+1";

  @AutoClose final Site site = new Site();
  @AutoClose final Site other = new Site();
  volatile Instant now = Instant.parse("2027-01-01T00:00:00Z");
  final FetchPolicy eager = FetchPolicy.DEFAULT.withGap(Duration.ZERO);
  HttpFetcher fetcher = fetcher(eager, site.host() + "," + other.host());

  final HttpFetcher fetcher(FetchPolicy policy, String allowed) {
    return fetcher(
        policy,
        AddressGuard.allowing(allowed)
            .resolvingWith(_ -> List.of(InetAddress.ofLiteral("127.0.0.1"))));
  }

  final HttpFetcher fetcher(FetchPolicy policy, AddressGuard guard) {
    Map<String, String> environment =
        Map.of(
            "KEY",
            SECRET,
            "PIN",
            "4711",
            "TWO_LINES",
            "first line\nsecond",
            "PATCHWRIGHT_TOKEN",
            "ours");
    return new HttpFetcher(guard, new LocalHostTurns(() -> now), policy, environment, () -> now);
  }

  final <T extends Fetch> T fetch(Request request, Class<T> expected) {
    Fetch result = fetcher.fetch(request);
    assertThat(result).isInstanceOf(expected);
    return expected.cast(result);
  }

  final Page page(Request request) {
    return fetch(request, Fetch.Got.class).page();
  }
}
