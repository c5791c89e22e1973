package dev.patchwright.activities.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.fetch.Fetch;
import dev.patchwright.core.fetch.Request;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FetchSafetyTest extends FetcherFixture {
  @Test
  void refusesLoopbackByAddressByNameByRedirectAndByProxy() {
    fetcher = fetcher(eager, site.host());
    List<Request> requests =
        List.of(
            other.on("/", 200, "internal"),
            Request.get("http://inside.test:" + other.port()),
            Request.get("http://[::ffff:127.0.0.1]:" + other.port()),
            Request.get("http://2130706433:" + other.port()),
            site.on("/hop", 302, "", "Location", other.url("/")),
            site.on("/", 200, "rows").withProxy(other.url("")),
            Request.get(other.url("/")).withProxy(site.url("")));

    assertThat(requests).allSatisfy(request -> fetch(request, Fetch.Refused.class));
    assertThat(other.asked).isEmpty();
  }

  @Test
  void guardsTheRedirectsOfRobotsTxt() {
    fetcher = fetcher(eager, site.host());
    site.on("/robots.txt", 302, "", "Location", other.url("/"));

    fetch(site.on("/", 200, "rows"), Fetch.Refused.class);
    assertThat(other.asked).isEmpty();
  }

  @Test
  void connectsToTheAddressThatTheGuardSaw() {
    fetcher = fetcher(eager, "shop.test:" + site.port());
    site.on("/", 200, "rows");

    // Only the guard's resolver knows this name.
    assertThat(page(Request.get("http://shop.test:" + site.port())).body().utf8())
        .isEqualTo("rows");
  }

  @Test
  void sendsSecretsToTheirOriginOnly() {
    other.on("/", 200, "rows");
    Request request =
        site.on("/", 302, "", "Location", other.url("/"), "Set-Cookie", "login=" + SECRET)
            .withHeaders(
                Map.of(
                    "X-Key",
                    "Bearer ${KEY}",
                    "Accept",
                    "${KEY}",
                    "X-Plain",
                    "1",
                    "Accept-Language",
                    "de"))
            .withCookies(Map.of("login", "${KEY}"));

    page(request);

    assertThat(site.asked.getFirst().headers()).doesNotContainKeys("X-key", "Cookie");
    assertThat(site.asked.getLast().header("X-Key")).isEqualTo("Bearer " + SECRET);
    assertThat(site.asked.getLast().header("Cookie")).isEqualTo("login=" + SECRET);
    Site.Asked elsewhere = other.asked.getLast();
    assertThat(elsewhere.headers().values().toString()).doesNotContain(SECRET);
    assertThat(elsewhere.header("X-Plain")).isNull();
    assertThat(elsewhere.header("Accept-Language")).isEqualTo("de");
  }

  @Test
  void doesNotRepostASecretFormToAnotherOrigin() {
    site.on("/", 307, "", "Location", other.url("/"));

    fetch(Request.post(site.url("/"), Map.of("password", "${KEY}")), Fetch.Refused.class);
    assertThat(other.asked).isEmpty();
  }

  @Test
  void takesAnEchoedSecretOutOfTheResult() {
    site.on("/in", 200, "<p>Größe " + SECRET, "ETag", SECRET);
    Request request =
        site.on("/", 302, "", "Location", "/in?key=" + URLEncoder.encode(SECRET, UTF_8))
            .withHeaders(Map.of("X-Key", "${KEY}"));

    Fetch.Got got = fetch(request, Fetch.Got.class);

    assertThat(got.page().body().utf8()).isEqualTo("<p>Größe ${KEY}");
    assertThat(got.toString()).doesNotContain("s3cret");
  }

  @Test
  void aShortSecretIsSentButAPageThatEchoesItIsNotKept() {
    Map<String, String> pin = Map.of("X-Pin", "${PIN}");
    assertThat(page(site.on("/quiet", 200, "rows").withHeaders(pin)).body().utf8())
        .isEqualTo("rows");
    assertThat(site.asked.getLast().header("X-Pin")).isEqualTo("4711");

    assertThat(
            List.of(
                site.on("/echo", 200, "<input value=4711>"),
                site.on("/hop", 302, "", "Location", "/quiet?pin=4711")))
        .allSatisfy(request ->
            assertThat(fetch(request.withHeaders(pin), Fetch.Refused.class).reason())
                .contains("${PIN}", "longer secret"));
  }

  @ParameterizedTest
  @CsvSource({"MISSING,Set MISSING", "PATCHWRIGHT_TOKEN,own settings", "TWO_LINES,X-Key"})
  void asksNothingWithASecretThatCannotBeSent(String name, String cause) {
    Request request = site.on("/", 200, "rows").withHeaders(Map.of("X-Key", "${" + name + "}"));

    assertThat(fetch(request, Fetch.Refused.class).reason())
        .contains(cause)
        .doesNotContain("first line");
    assertThat(site.asked).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"shop.test/jobs", "ftp://shop.test/", "http://me:hunter2@shop.test/"})
  void refusesWhatIsNotAPlainWebAddress(String url) {
    assertThat(fetch(Request.get(url), Fetch.Refused.class).reason())
        .containsAnyOf("not a web address", "login")
        .doesNotContain("hunter2");
  }
}
