package dev.patchwright.activities.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpFetcherTest extends FetcherFixture {
  private static byte[] gzip(byte[] plain) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }

  @Test
  void getsAPageUnderItsFinalAddressAndSaysWhoAsks() {
    site.on("/new", 200, "<p>Hi", "Content-Type", "text/html; charset=ISO-8859-1");

    Page page = page(site.on("/old", 301, "", "Location", "/new"));

    assertThat(page).isEqualTo(new Page(site.url("/new"), now, Blob.of("<p>Hi"), "ISO-8859-1"));
    assertThat(site.asked).allMatch(asked -> asked.header("User-Agent").startsWith("Patchwright/"));
  }

  @Test
  void asksOnlyForChangesToThePageThatGaveTheValidators() {
    HttpHandler conditional =
        exchange ->
            (exchange.getRequestHeaders().containsKey("If-None-Match")
                    ? Site.reply(304, "")
                    : Site.reply(200, "page", "ETag", "\"1\""))
                .handle(exchange);
    site.on("/a", conditional);
    site.on("/b", conditional);
    Request latest = site.on("/latest", 302, "", "Location", "/a");
    Request again = latest.withValidators(fetch(latest, Fetch.Got.class).validators());

    fetch(again, Fetch.NotModified.class);
    site.on("/latest", 302, "", "Location", "/b");
    assertThat(page(again).url()).endsWith("/b");
  }

  @Test
  void postsAFormAndCarriesTheSessionThroughItsRedirect() {
    site.on("/search", 303, "", "Location", "/results", "Set-Cookie", "session=7");
    site.on("/results", 200, "rows");

    page(
        Request.post(site.url("/search"), Map.of("q", "café & co"))
            .withCookies(Map.of("consent", "yes")));

    assertThat(site.asked.get(1).body()).isEqualTo("q=caf%C3%A9+%26+co");
    assertThat(site.asked.getLast().method()).isEqualTo("GET");
    assertThat(site.asked.getLast().header("Cookie")).isEqualTo("consent=yes; session=7");
  }

  @Test
  void decompressesEvenWithABrowsersPastedHeaders() throws IOException {
    Request request =
        site.on("/", Site.reply(200, gzip("rows".getBytes(UTF_8)), "Content-Encoding", "gzip"));

    assertThat(page(request.withHeaders(Map.of("Accept-Encoding", "gzip, br"))).body().utf8())
        .isEqualTo("rows");
  }

  @Test
  void capsTheNumberOfTags() {
    Request dense = site.on("/", Site.reply(200, "<p>".repeat(2_000_001).getBytes(UTF_8)));

    assertThat(fetch(dense, Fetch.Unreachable.class).reason()).contains("two million tags");
  }

  @Test
  void capsTheSizeAfterDecompression() throws IOException {
    Request bomb =
        site.on(
            "/",
            Site.reply(
                200, gzip(new byte[SizeLimit.PAGE.bytes() + 1]), "Content-Encoding", "gzip"));

    assertThat(fetch(bomb, Fetch.Unreachable.class).reason()).contains("20 MB");
  }

  @Test
  void takesNoPartOfAPageForThePage() throws IOException {
    byte[] compressed = gzip("rows and rows".getBytes(UTF_8));
    Request shortGzip =
        site.on(
            "/gzip",
            Site.reply(
                200, Arrays.copyOf(compressed, compressed.length - 9), "Content-Encoding", "gzip"));
    Request shortBody =
        site.on(
            "/plain",
            exchange -> {
              exchange.sendResponseHeaders(200, 100);
              exchange.getResponseBody().write(new byte[10]);
              exchange.getResponseBody().flush();
              exchange.getResponseBody().close();
            });

    assertThat(fetch(shortGzip, Fetch.Unreachable.class).reason()).contains("cut its answer off");
    assertThat(fetch(shortBody, Fetch.Unreachable.class).reason()).contains("cut its answer off");
    assertThat(
            fetch(site.on("/br", 200, "?", "Content-Encoding", "br"), Fetch.Unreachable.class)
                .reason())
        .contains("compressed as br");
  }

  @Test
  void givesUpOnABodyThatTrickles() {
    fetcher = fetcher(eager.withTimeout(Duration.ofSeconds(1)), site.host());
    Request endless =
        site.on(
            "/",
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              while (!Thread.currentThread().isInterrupted()) {
                exchange.getResponseBody().write('x');
                exchange.getResponseBody().flush();
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
              }
            });

    assertThat(fetch(endless, Fetch.Unreachable.class).reason()).contains("within 1 s");
  }

  @Test
  void givesUpOnRedirectsThatLeadNowhere() {
    assertThat(fetch(site.on("/", 302, "", "Location", "/"), Fetch.Unreachable.class).reason())
        .contains("circle");
    assertThat(
            fetch(site.on("/app", 302, "", "Location", "app:open"), Fetch.Unreachable.class)
                .reason())
        .contains("not a web address");
  }

  @ParameterizedTest
  @CsvSource({
    "401,Blocked",
    "403,Blocked",
    "429,Blocked",
    "206,Unreachable",
    "304,Unreachable",
    "404,Unreachable",
    "408,Unreachable",
    "500,Unreachable",
    "503,Unreachable"
  })
  void tellsAWallFromAnOutageAndAsksOnce(int status, String kind) {
    Fetch.Failure failure =
        fetch(site.on("/", status, "", "Retry-After", "0"), Fetch.Failure.class);

    assertThat(failure.getClass().getSimpleName()).isEqualTo(kind);
    assertThat(failure.reason()).startsWith(site.host() + " answered " + status);
    assertThat(site.targets()).containsExactly("/robots.txt", "/");
  }

  @Test
  void knowsAChallengeByItsHeader() {
    assertThat(
            fetch(site.on("/", 202, "wait", "x-amzn-waf-action", "challenge"), Fetch.Blocked.class)
                .reason())
        .contains("challenge");
  }

  @Test
  void reportsAServerThatIsDown() {
    Request request = site.on("/", 200, "");
    site.close();

    assertThat(fetch(request, Fetch.Unreachable.class).reason())
        .contains("does not accept connections");
  }

  @Test
  void goesThroughAProxyThatWantsALogin() {
    fetcher = fetcher(eager, other.host() + ",shop.test:80");
    other.on(
        "/",
        exchange ->
            (exchange.getRequestHeaders().containsKey("Proxy-Authorization")
                    ? Site.reply(200, "rows")
                    : Site.reply(407, ""))
                .handle(exchange));

    Page page =
        page(Request.get("http://shop.test/").withProxy("http://me:${KEY}@" + other.host()));

    assertThat(page.body().utf8()).isEqualTo("rows");
    assertThat(other.targets())
        .startsWith("http://shop.test/robots.txt")
        .endsWith("http://shop.test/");
    assertThat(other.asked.getLast().header("Proxy-Authorization"))
        .isEqualTo("Basic " + Base64.getEncoder().encodeToString(("me:" + SECRET).getBytes(UTF_8)));
  }
}
