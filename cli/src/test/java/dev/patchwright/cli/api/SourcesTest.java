package dev.patchwright.cli.api;

import static dev.patchwright.cli.rig.Api.URL;
import static dev.patchwright.cli.rig.Api.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.Ids;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Listing;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourcesTest {
  private static final byte[] PAGE = file(Edition.original().html());
  private static final byte[] PARSER = file(Scraper.BOARD.source());

  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final String name = "source-" + Ids.next();

  @Test
  void learnsAWholeListFromTwoRowsAndProvesTheParser() {
    List<Listing> jobs = Edition.original().records(URL);
    byte[] rows =
        file(
            "title;company\n%s;%s\n%s;%s\n"
                .formatted(
                    jobs.get(0).title(),
                    jobs.get(0).company(),
                    jobs.get(5).title(),
                    jobs.get(5).company()));
    Reply learned = api.post("/api/learn", "url", URL, "page", PAGE, "examples", rows).expect(200);
    assertThat(learned.json().get("records").findValuesAsText("title"))
        .isEqualTo(jobs.stream().map(Listing::title).toList());
    assertThat(
            api.post(
                    "/api/verify",
                    "url",
                    URL,
                    "page",
                    PAGE,
                    "examples",
                    rows,
                    "parser",
                    file(learned.text("parser")))
                .text("verdict"))
        .isEqualTo("proven");
  }

  @Test
  void namesTheFieldThatCouldNotBeLearned() {
    byte[] rows = file("[{\"mascot\": \"A value that is nowhere\"}]");
    assertThat(
            api.post("/api/learn", "url", URL, "page", PAGE, "examples", rows)
                .expect(422)
                .text("detail"))
        .contains("mascot");
  }

  @Test
  void aParserThatCrashesIsRefuted() {
    Reply reply =
        api.post(
            "/api/verify",
            "url",
            URL,
            "page",
            PAGE,
            "examples",
            file(Edition.original().json(URL)),
            "parser",
            file("function parse() { null.x; }"));
    assertThat(reply.expect(200).text("verdict")).isEqualTo("refuted");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          function parse() { return []; }       | no records
          function parse( {                     | line 1
          function parse($) { return $.fly(); } | fly
          """)
  void aParserThatGivesNoRecordsCreatesNothing(String parser, String cause) {
    assertThat(
            api.post("/api/sources", "name", name, "url", URL, "page", PAGE, "parser", file(parser))
                .expect(422)
                .text("detail"))
        .contains(cause);
    api.get("/api/sources/" + name).expect(404);
  }

  @Test
  void refusesBadPartsByName() {
    assertThat(api.post("/api/sources").expect(400).text("detail")).contains("\"name\" is missing");
    assertThat(
            api.post("/api/sources", "name", "../x", "url", URL, "parser", PARSER)
                .expect(400)
                .text("detail"))
        .contains("../x");
    assertThat(
            api.post("/api/sources", "name", name, "url", "example.com", "parser", PARSER)
                .expect(400)
                .text("detail"))
        .contains("https://");
    assertThat(
            api.post("/api/sources", "name", name, "url", URL, "parser", PARSER, "every", "often")
                .expect(400)
                .text("detail"))
        .contains("15m");
    assertThat(
            api.add(name, Scraper.BOARD.source(), Edition.original().html(), "key", "id")
                .expect(400)
                .text("detail"))
        .contains("title");
    api.addBoard(api.addBoard()).expect(409);
    assertThat(api.get("/api/nothing").expect(404).contentType())
        .startsWith("application/problem+json");
  }

  @Test
  void refusesOversizedInput() {
    assertThat(
            api.post("/api/sources/" + api.addBoard() + "/checks", "page", new byte[21 << 20])
                .expect(413)
                .text("detail"))
        .contains("20 MB");
    assertThat(
            api.post(
                    "/api/sources",
                    "name",
                    name,
                    "url",
                    URL,
                    "page",
                    PAGE,
                    "parser",
                    new byte[2 << 20])
                .expect(413)
                .text("detail"))
        .contains("1 MB");
  }

  @Test
  void servesRecordsInThreeFormats() {
    String records = "/api/sources/" + api.addBoard() + "/records";
    assertThat(api.get(records).json()).isEqualTo(Api.truth(Edition.original()));
    assertThat(api.get(records + "?format=jsonl").body().lines()).hasSize(12);
    assertThat(api.get(records + "?format=csv").body()).contains("title,company,");
    api.get(records + "?format=xml").expect(400);
  }

  @Test
  void doesNotFetchALoopbackServerThatWasNotAllowed() {
    try (Fauxpost other = Fauxpost.start()) {
      assertThat(
              api.post("/api/sources", "name", name, "url", other.url(), "parser", PARSER)
                  .expect(422)
                  .text("detail"))
          .contains("PATCHWRIGHT_ALLOW_HOSTS");
    }
  }

  @Test
  void aGlitchThatIsGoneOnTheSecondFetchStartsNoRepair() throws IOException {
    Queue<Edition> script =
        new ConcurrentLinkedQueue<>(
            List.of(Edition.original(), Edition.broken(Tier.TABLE, 1), Edition.original()));
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/board",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write(file(script.remove().html()));
          exchange.close();
        });
    server.start();
    try {
      String host = "127.0.0.1:" + server.getAddress().getPort();
      rig.allow(host);
      api.post("/api/sources", "name", name, "url", "http://" + host + "/board", "parser", PARSER)
          .expect(201);
      assertThat(api.post("/api/sources/" + name + "/checks").text("outcome")).isEqualTo("healthy");
      assertThat(script).isEmpty();
    } finally {
      server.stop(0);
    }
    assertThat(api.post("/api/sources/" + name + "/checks").text("outcome"))
        .isIn("unreachable", "blocked");
  }

  @Test
  void anUnchangedPageCostsNoSandboxRun() {
    String source = api.addBoard();
    assertThat(sandboxRuns(api.check(source, Edition.original()))).isOne();
    assertThat(sandboxRuns(api.check(source, Edition.original()))).isZero();
  }

  private long sandboxRuns(Reply check) {
    WorkflowClient client = rig.stack().client();
    String query = "RunId = '%s'".formatted(check.text("id"));
    String workflow =
        await()
            .until(() -> client.listExecutions(query).findFirst(), Optional::isPresent)
            .orElseThrow()
            .getExecution()
            .getWorkflowId();
    return client.fetchHistory(workflow).getEvents().stream()
        .filter(event -> event.hasActivityTaskScheduledEventAttributes())
        .count();
  }

  @Test
  void aSourceWithAnIntervalIsCheckedUnasked() {
    api.post("/api/sources", "name", name, "url", rig.site().url(), "parser", PARSER, "every", "1s")
        .expect(201);
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> rig.store().list(Tables.CHECKS.all().of(name).tagged("healthy")).size() >= 2);
    assertThat(api.post("/api/sources/" + name + "/pause").expect(200).text("paused"))
        .isEqualTo("true");
  }
}
