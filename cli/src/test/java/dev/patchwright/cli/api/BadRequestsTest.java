package dev.patchwright.cli.api;

import static dev.patchwright.cli.rig.Api.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests that are malformed, or whose parts do not go together. */
class BadRequestsTest {
  private static final String PART =
      "--b\r\nContent-Disposition: form-data; name=\"page\"; filename=\"p\"\r\n\r\n";

  private final Api api = Rig.shared().api();

  /** A stream has no length, so it is sent in chunks. */
  private HttpResponse<String> postChunked(String type, byte[] body)
      throws IOException, InterruptedException {
    try (HttpClient client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build()) {
      return client.send(
          HttpRequest.newBuilder(
                  URI.create(api.address() + "/api/sources/" + api.addBoard() + "/checks"))
              .header("Authorization", "Bearer " + api.token())
              .header("Content-Type", type)
              .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
              .build(),
          HttpResponse.BodyHandlers.ofString());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "multipart/form-data; boundary=b",
        "multipart/form-data",
        "text/html",
        "application/json"
      })
  void aBodyThatIsNotWholePartsIsRefusedAndNothingIsFetchedInItsPlace(String type)
      throws Exception {
    HttpResponse<String> reply = postChunked(type, file(PART + "<h1>cut off"));
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(400);
  }

  @Test
  void anOversizedPageIsRefusedWhereNoLengthWasAnnounced() throws Exception {
    HttpResponse<String> reply =
        postChunked(
            "multipart/form-data; boundary=b", file(PART + "x".repeat(21 << 20) + "\r\n--b--\r\n"));
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(413);
  }

  @Test
  void aFileThatIsSentAsAFieldIsNotGarbled() throws Exception {
    String field = "--b\r\nContent-Disposition: form-data; name=\"page\"\r\n\r\nŁódź\r\n--b--\r\n";

    assertThat(
            postChunked(
                    "multipart/form-data; boundary=b",
                    field.getBytes(Charset.forName("windows-1250")))
                .body())
        .contains("not UTF-8");
  }

  @Test
  void aPageThatIsSentBlankIsNotFetchedInstead() {
    assertThat(
            api.post("/api/sources/" + api.addBoard() + "/checks", "page", "")
                .expect(400)
                .text("detail"))
        .contains("\"page\" is empty");
  }

  @Test
  void aParserIsNotDroppedInFavourOfRows() {
    Edition site = Edition.original();
    assertThat(
            api.add("both", Scraper.BOARD.source(), site.html(), "rows", file(site.json(Api.URL)))
                .expect(400)
                .text("detail"))
        .contains("\"rows\"", "\"parser\"");
  }

  @Test
  void aCursorPastTheEndOfTheFeedIsRefused() {
    api.get("/api/sources/" + api.addBoard() + "/changes?cursor=99").expect(409);
  }
}
