package dev.patchwright.cli.model;

import static dev.patchwright.cli.rig.Api.file;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.display.Badge;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sources with steps, through the whole product: real Temporal, worker process and Chromium. */
@Tag("browser")
class BrowserSourcesTest {
  private static final String SURVEY =
      "<div style='position: fixed; inset: 0; background: #ccc'><button id=skip onclick='this.parentNode.remove()'>Skip</button></div>";

  @TempDir static Path folder;
  @AutoClose private static final ModelServer MODELS = new ModelServer();
  @AutoClose private static Rig rig;
  private static Api api;

  @BeforeAll
  static void start() throws IOException {
    // An empty hosts file stands in for DNS in the worker.
    String noDns = "-Djdk.net.hosts.file=" + Files.createFile(folder.resolve("hosts"));
    rig =
        Rig.start(
            MODELS.environment(
                ModelServer.Wire.GEMINI,
                "PATCHWRIGHT_CHROMIUM_SANDBOX",
                "off",
                "JAVA_TOOL_OPTIONS",
                noDns));
    api = rig.api();
    assertThat(rig.data().resolve("logs/browser.log"))
        .as("not started before it is needed")
        .doesNotExist();
  }

  private static Api.Reply add(String name, String url, Scraper parser, String steps) {
    return api.post(
        "/api/sources",
        "name",
        name,
        "url",
        url,
        "parser",
        file(parser.source()),
        "steps",
        steps.replace('\'', '"'));
  }

  private static Api.Reply lastRun(String source) {
    String id = api.get("/api/sources/" + source + "/browser-runs").expect(200).text("0/id");
    return api.get("/api/browser-runs/" + id).expect(200);
  }

  @Test
  void thePortalGivesItsRecordsAndItsFile() {
    String steps =
        """
        {'overlay': '#overlay', 'steps': [{'click': '#menu-search', 'hover': '#menu'},
          {'click': '#search', 'popup': true}, {'dialog': 'Export'}, {'download': '#export', 'type': 'pdf'}]}
        """;

    assertThat(
            add("portal", rig.site().url() + "portal", Scraper.PORTAL, steps)
                .expect(201)
                .json()
                .get("records"))
        .hasSize(12);

    Api.Reply run = lastRun("portal");
    assertThat(run.text("status")).isEqualTo("passed");
    assertThat(api.get("/api/browser-runs/" + run.text("id") + "/downloads/4").expect(200).body())
        .startsWith("%PDF-");
  }

  @Test
  void aDriftDoesNotRunStepsThatMaySaveASecondTime() {
    try (Fauxpost site = Fauxpost.start()) {
      rig.allow(site.hostAndPort());
      add("app", site.url() + "app", Scraper.BOARD, "[{'click': 'h1'}]").expect(201);
      site.show(Edition.broken(Tier.HASHED_CLASSES, 1));

      assertThat(api.post("/api/sources/app/checks").text("outcome")).isEqualTo("drifted");
      assertThat(api.get("/api/sources/app/browser-runs").json())
          .as("one to add it, one to check it")
          .hasSize(2);
    }
  }

  @Test
  void robotsTxtRulesEveryNavigation() {
    assertThat(
            add("private", rig.site().url(), Scraper.BOARD, "[{'goto': '/private'}]")
                .expect(422)
                .body())
        .contains("Step 1 (goto /private) failed.", "robots.txt");
  }

  @Test
  void aPopupIsHealedAtAPriceOrElseStaysRed() throws IOException {
    AtomicReference<String> popup = new AtomicReference<>("");
    HttpServer site = serve(() -> Edition.original().html() + popup.get());
    try {
      String host = "127.0.0.1:" + site.getAddress().getPort();
      rig.allow(host);
      add(
              "survey",
              "http://" + host + "/",
              Scraper.BOARD,
              "{'self_healing': true, 'steps': [{'click': 'h1', 'timeout': '3s'}]}")
          .expect(201);
      popup.set(SURVEY);
      MODELS.on(Purpose.HEALING, ModelServer.says("{\"seen\": \"A survey.\", \"control\": 1}"));

      assertThat(api.post("/api/sources/survey/checks").text("reason"))
          .endsWith("{\"click\":\"#skip\",\"optional\":true}");
      assertThat(lastRun("survey").text("status")).isEqualTo("healed");
      assertThat(Badge.of(rig.store().source("survey").health()).tone())
          .isEqualTo(Badge.Tone.AMBER);
      assertThat(MODELS.calls(Purpose.HEALING).getFirst().body().findPath("mimeType").asText())
          .isEqualTo("image/png");
      assertThat(rig.store().list(Tables.MODEL_CALLS.all().of("survey")))
          .singleElement()
          .satisfies(call -> assertThat(call.usd()).isEqualByComparingTo(ModelServer.USD_A_CALL));

      api.post("/api/sources/survey/models", "use", "off").expect(200);
      Api.Reply check = api.post("/api/sources/survey/checks");

      assertThat(check.text("outcome")).isEqualTo("unreachable");
      assertThat(check.text("reason"))
          .isEqualTo("Step 1 (click h1) failed. The page is covered by div.");
      assertThat(MODELS.calls(Purpose.HEALING)).hasSize(1);
      assertThat(
              api.get("/api/browser-runs/" + lastRun("survey").text("id") + "/screenshot.png")
                  .expect(200)
                  .contentType())
          .isEqualTo("image/png");
      assertThat(api.get("/api/browser-failures").text("0/sources/0")).isEqualTo("survey");
    } finally {
      site.stop(0);
    }
  }

  private static HttpServer serve(Supplier<String> html) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(html.get().getBytes(UTF_8));
          }
        });
    server.start();
    return server;
  }
}
