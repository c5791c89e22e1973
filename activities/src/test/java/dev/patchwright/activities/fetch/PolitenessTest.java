package dev.patchwright.activities.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolitenessTest extends FetcherFixture {
  /** Never sleeps, so every wait shows as {@link Fetch.Later}. */
  private void useGapOfASecond() {
    fetcher =
        fetcher(
            new FetchPolicy(Duration.ofSeconds(1), Duration.ZERO, eager.timeout()),
            site.host() + "," + other.host());
  }

  private Fetch inTurn(Request request) {
    Fetch result = fetcher.fetch(request);
    while (result instanceof Fetch.Later(Duration after)) {
      now = now.plus(after);
      result = fetcher.fetch(request);
    }
    return result;
  }

  @Test
  void obeysItsOwnGroupOfRobotsTxtAlsoAfterARedirect() {
    site.on(
        "/robots.txt",
        200,
        "User-agent: *\nDisallow: /\n\nUser-agent: Patchwright\nDisallow: /private\n");

    page(site.on("/jobs", 200, "rows"));
    assertThat(
            fetch(other.on("/", 302, "", "Location", site.url("/private/1")), Fetch.Blocked.class)
                .reason())
        .contains("robots.txt", "/private/1");
    assertThat(site.targets()).containsExactly("/robots.txt", "/jobs");
  }

  @Test
  void followsRobotsTxtToAnotherHost() {
    other.on("/rules", 200, "User-agent: *\nDisallow: /\n");
    site.on("/robots.txt", 301, "", "Location", other.url("/rules"));

    assertThat(fetcher.fetch(site.on("/", 200, "rows"))).isInstanceOf(Fetch.Blocked.class);
  }

  @ParameterizedTest
  @CsvSource({"403,Got", "404,Got", "429,Blocked", "500,Unreachable", "503,Unreachable"})
  void fetchesOnlyWhereRobotsTxtIsKnownToBeMissing(int status, String kind) {
    site.on("/robots.txt", status, "");

    assertThat(fetcher.fetch(site.on("/", 200, "rows")).getClass().getSimpleName()).isEqualTo(kind);
    assertThat(site.targets().contains("/")).isEqualTo(kind.equals("Got"));
  }

  @Test
  void keepsOldRulesWhileRobotsTxtFailsAndThenTakesNewOnes() {
    Request request = site.on("/", 200, "rows");
    page(request);

    now = now.plus(Duration.ofDays(1));
    site.on("/robots.txt", 500, "");
    page(request);
    site.on("/robots.txt", 200, "User-agent: *\nDisallow: /\n");

    assertThat(fetcher.fetch(request)).isInstanceOf(Fetch.Blocked.class);
  }

  @Test
  void manySourcesFetchRobotsTxtOnce() {
    Request request = site.on("/", 200, "rows");
    try (ExecutorService threads = Executors.newFixedThreadPool(8)) {
      IntStream.range(0, 8).forEach(_ -> threads.execute(() -> inTurn(request)));
    }

    assertThat(site.targets()).hasSize(9).containsOnlyOnce("/robots.txt");
  }

  @Test
  void linesUpAHostsSourcesAndDelaysNoOtherHost() {
    useGapOfASecond();
    Request request = site.on("/", 200, "rows");
    inTurn(request);

    assertThat(
            Stream.generate(() -> fetch(request, Fetch.Later.class).after().toSeconds()).limit(3))
        .containsExactly(1L, 2L, 3L);
    fetcher.fetch(other.on("/", 200, "rows"));
    assertThat(other.targets()).containsExactly("/robots.txt");
  }

  @Test
  void keepsTheCrawlDelay() {
    site.on("/robots.txt", 200, "User-agent: *\nCrawl-delay: 600\n");
    site.on("/new", 200, "rows");
    Request request = site.on("/", 302, "", "Location", "/new");
    page(request);

    assertThat(fetcher.fetch(request)).isEqualTo(new Fetch.Later(Duration.ofMinutes(10)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"120|PT2M", "999999999|PT24H", "Fri, 01 Jan 2100 00:00:00 GMT|PT24H"})
  void leavesAHostAloneForAsLongAsItAsks(String header, Duration pause) {
    assertThat(
            fetch(site.on("/", 429, "", "Retry-After", header), Fetch.Blocked.class).retryAfter())
        .isEqualTo(pause);
    assertThat(fetcher.fetch(site.on("/another", 200, "rows"))).isEqualTo(new Fetch.Later(pause));
  }

  @Test
  void backsOffFurtherWithEachFailureUntilAPageComes() {
    useGapOfASecond();
    Request failing = site.on("/", 503, "");
    Supplier<Long> pause = () -> ((Fetch.Failure) inTurn(failing)).retryAfter().toSeconds();

    assertThat(List.of(pause.get(), pause.get(), pause.get())).containsExactly(2L, 4L, 8L);
    inTurn(site.on("/fine", 200, "rows"));
    assertThat(pause.get()).isEqualTo(2);
  }

  @Test
  void aSiteThatHangsDelaysNoOther() {
    CompletableFuture<Void> asked = new CompletableFuture<>();
    CompletableFuture<Void> released = new CompletableFuture<>();
    Request slow =
        site.on(
            "/",
            exchange -> {
              asked.complete(null);
              released.join();
              Site.reply(200, "late").handle(exchange);
            });
    CompletableFuture<Page> late =
        CompletableFuture.supplyAsync(() -> page(slow), Thread::startVirtualThread);
    asked.join();

    assertThat(page(other.on("/", 200, "rows")).body().utf8()).isEqualTo("rows");

    assertThat(late).isNotDone();
    released.complete(null);
    assertThat(late.join().body().utf8()).isEqualTo("late");
  }
}
