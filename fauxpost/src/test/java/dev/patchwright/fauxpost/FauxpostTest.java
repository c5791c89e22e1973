package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openpdf.text.pdf.PdfReader;
import org.openpdf.text.pdf.parser.PdfTextExtractor;

class FauxpostTest {
  @AutoClose private final Fauxpost site = Fauxpost.start();
  @AutoClose private final HttpClient client = HttpClient.newHttpClient();

  @Test
  void theEditionCanBeSwitchedWhileTheSiteRuns() throws Exception {
    assertThat(get("").body()).isEqualTo(Edition.original().html());

    site.show(Edition.broken(Tier.TABLE, 3));

    assertThat(get("").body()).isEqualTo(Edition.broken(Tier.TABLE, 3).html());
    assertThat(get("api/jobs").body()).isEqualTo(Edition.broken(Tier.TABLE, 3).api());
  }

  @Test
  void anEtagHoldsUntilThePageChanges() throws Exception {
    HttpRequest.Builder again =
        request("").header("If-None-Match", get("").headers().firstValue("ETag").orElseThrow());
    assertThat(send(again).statusCode()).isEqualTo(304);

    site.show(Edition.original().withEdits(1));

    assertThat(send(again).statusCode()).isEqualTo(200);
  }

  @Test
  void nextLinksLeadThroughEveryRoleOnce() throws Exception {
    List<String> links = new ArrayList<>();
    List<String> next = List.of(site.url() + "jobs");
    while (!next.isEmpty()) {
      Document page = page(next.getFirst());
      links.addAll(page.select("a.apply").eachAttr("abs:href"));
      next = page.select("a[rel=next]").eachAttr("abs:href");
    }

    assertThat(links)
        .isEqualTo(site.edition().records(site.url()).stream().map(Listing::link).toList());
    assertThat(page(links.getLast()).select("h2").text()).isEqualTo("Junior Support Specialist");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"jobs?page=4", "jobs?page=0", "jobs?page=two", "jobs/1", "portal/nowhere"})
  void aPageThatIsNotThereIsNotFound(String path) throws Exception {
    assertThat(get(path).statusCode()).isEqualTo(404);
  }

  @Test
  void robotsTxtKeepsCrawlersOutOfOnePlace() throws Exception {
    assertThat(get("robots.txt").body()).isEqualTo("User-agent: *\nDisallow: /private\n");
  }

  @Test
  void theAppShowsNothingUntilItsScriptHasFetchedTheBoard() throws Exception {
    Document shell = page("app");

    assertThat(shell.select("#root:empty")).hasSize(1);
    assertThat(shell.data()).contains("fetch('/app/view')");
    assertThat(get("app/view").body()).isEqualTo(site.edition().html());
  }

  @Test
  void aPostbackIsCountedAndKeepsTheFormAsText() throws Exception {
    Document page =
        Jsoup.parse(post("portal/search", "keyword=%22%3E%3Cb%3E&location=Z%C3%BCrich").body());

    assertThat(page.expectFirst("#keyword").val()).isEqualTo("\"><b>");
    assertThat(page.select("option[selected]").text()).isEqualTo("Zürich");
    assertThat(page.select("#status")).hasSize(1);
    assertThat(site.postbacks()).isOne();
  }

  @Test
  void thePortalFiltersByTitleAndPlace() throws Exception {
    assertThat(post("portal/count", "keyword=senior").body()).isEqualTo("3 on file");
    assertThat(
            page("portal/results?keyword=senior&location=Lisbon").select("#results a").eachText())
        .containsExactly("Senior Backend Engineer");
  }

  @Test
  void anUnreadableFormIsRefused() throws Exception {
    assertThat(post("portal/search", "keyword=%zz").statusCode()).isEqualTo(400);
    assertThat(post("portal/search", "keyword=" + "x".repeat(17_000)).statusCode()).isEqualTo(400);
    assertThat(site.postbacks()).isZero();
  }

  @Test
  void anExportIsSometimesAnErrorPageButNeverThriceInARow() throws Exception {
    StringBuilder outcomes = new StringBuilder();
    for (int i = 0; i < 18; i++) {
      HttpResponse<byte[]> reply =
          client.send(request("portal/export").build(), HttpResponse.BodyHandlers.ofByteArray());
      assertThat(reply.headers().firstValue("Content-Type")).hasValue("application/pdf");
      boolean failed = new String(reply.body(), UTF_8).contains("Server Error");
      outcomes.append(failed ? 'x' : '.');
      if (!failed) {
        assertThat(textOfPdf(reply.body())).contains("Dewpoint Farms, Zürich");
      }
    }

    assertThat(outcomes).contains("x").doesNotContain("xxx");
    assertThat(site.exports()).isEqualTo(18);
  }

  @Test
  void aTakenPortIsNamed() {
    int port = URI.create(site.url()).getPort();

    assertThatThrownBy(() -> Fauxpost.start(port))
        .hasMessageContaining("can't listen on port " + port);
  }

  private static String textOfPdf(byte[] bytes) throws IOException {
    try (PdfReader reader = new PdfReader(bytes)) {
      return new PdfTextExtractor(reader).getTextFromPage(1);
    }
  }

  private Document page(String path) throws Exception {
    return Jsoup.parse(get(path).body(), site.url());
  }

  private HttpResponse<String> get(String path) throws Exception {
    return send(request(path));
  }

  private HttpResponse<String> post(String path, String form) throws Exception {
    return send(request(path).POST(HttpRequest.BodyPublishers.ofString(form)));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(site.url()).resolve(path));
  }

  private HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }
}
