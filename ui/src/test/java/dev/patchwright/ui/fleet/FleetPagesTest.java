package dev.patchwright.ui.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.ui.History;
import dev.patchwright.ui.Office;
import dev.patchwright.ui.Visitor;
import dev.patchwright.ui.smell.Smells;
import java.math.BigDecimal;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FleetPagesTest {
  private Office office;
  private History history;
  private Visitor browser;

  @BeforeEach
  void start(@TempDir Path folder) {
    office = new Office(folder);
    history = new History(office.store);
    browser = new Visitor(office.serve(Office.TOKEN)).signedIn(Office.TOKEN);
  }

  @AfterEach
  void stop() throws Exception {
    office.close();
  }

  @Test
  void whatNeedsAPersonComesFirstAndEverySourceCanBeFound() {
    IntStream.range(10, 70)
        .forEach(i -> history.add("shop-" + i, "https://host%d.example/".formatted(i)));
    history.checkFinds("shop-60", Outcome.BLOCKED, 0);
    history.breaks("shop-69", ".price", "0.25");

    assertThat(names("/")).hasSize(50).startsWith("shop-69", "shop-60", "shop-10");
    assertThat(names("/?page=999")).hasSize(10).endsWith("shop-68");
    assertThat(names("/?q=HOST42")).containsExactly("shop-42");
    assertThat(names("/?q=blocked+shop&page=x")).containsExactly("shop-60");
    assertThat(browser.page("/").select("#figures").text()).contains("58 of 60", "$0.25");
    assertThat(browser.page("/").select(".spend").eachText()).containsExactly("$0.25");
  }

  @Test
  void everyPageKeepsToThePolicyAndItsFilesAreServed() {
    history.add("jobs", "https://jobs.example/");
    String repair = history.breaks("jobs", ".job", "0");

    for (String path :
        List.of(
            "/",
            "/sign-in",
            "/add",
            "/smells",
            "/operators",
            "/repairs",
            "/repairs/" + repair,
            "/sources/jobs")) {
      Document page = browser.page(path);
      assertThat(browser.get(path).headers().firstValue("Content-Security-Policy").orElseThrow())
          .startsWith("default-src 'none'")
          .doesNotContain("unsafe");
      assertThat(page.select("script:not([src]), style, [style], [^on], iframe:not([sandbox])"))
          .isEmpty();
      page.select("script, link")
          .forEach(file ->
              assertThat(browser.get(file.attr("src") + file.attr("href")).statusCode())
                  .isEqualTo(200));
    }
  }

  @Test
  void aMissingThingGetsAPageThatSaysSo() {
    HttpResponse<String> reply = browser.get("/sources/%3Cb%3Enone");

    assertThat(reply.statusCode()).isEqualTo(404);
    assertThat(Jsoup.parse(reply.body()).text()).contains("There is no source \"<b>none\"");
  }

  @Test
  void breakagesWithOneCauseAreOneIncidentAndArePaidForOnce() {
    history.add("a", "https://www.board.example/a");
    history.add("b", "https://board.example/b");
    history.add("c", "https://hosted.example/");
    history.add("d", "https://unrelated.example/");
    history.breaks("a", "h2", "0.10");
    history.breaks("b", ".job-card", "0.20");
    history.breaks("c", ".job-card", "0.30");
    history.breaks("d", "h2", "5");
    office.pass(Duration.ofHours(2));

    assertThat(smells().incidents())
        .singleElement()
        .satisfies(incident -> {
          assertThat(incident.members())
              .extracting(Smells.Member::source)
              .containsExactlyInAnyOrder("a", "b", "c");
          assertThat(incident.hosts()).containsExactly("board.example");
          assertThat(incident.deadSelectors()).containsExactly(".job-card");
          assertThat(incident.toll())
              .isEqualTo(
                  new Smells.Toll(3, 3, Duration.ofHours(6), new Cost(3, new BigDecimal("0.60"))));
        });
    assertThat(browser.page("/smells").select(".smell").text()).contains("board.example", "$0.60");
  }

  @Test
  void breakagesWeeksApartHaveNoCommonCause() {
    history.add("a", "https://board.example/a");
    history.add("b", "https://board.example/b");
    history.breaks("a", ".job", "0");
    office.pass(Duration.ofDays(10));
    history.breaks("b", ".job", "0");

    assertThat(smells().incidents()).isEmpty();
    assertThat(smells().total().breakages()).isEqualTo(2);
  }

  @Test
  void aSourceIsARepeaterByItsBreakagesAndNotByItsRepairs() {
    history.add("fragile", "https://fragile.example/");
    history.add("restless", "https://restless.example/");
    for (int i = 0; i < 3; i++) {
      history.breaks("fragile", ".a", "1");
      history.recovers("fragile");
      history.breaks("restless", ".b", "1");
      office.pass(Duration.ofHours(1));
    }

    assertThat(smells().repeaters()).extracting(Smells.Repeater::source).containsExactly("fragile");
    assertThat(smells().incidents()).isEmpty();
    office.pass(Duration.ofDays(31));
    assertThat(smells().repeaters()).isEmpty();
  }

  private Smells smells() {
    return Json.read(
        browser.bearing(Office.TOKEN).get("/api/smells?since=30d").body(), Smells.class);
  }

  private List<String> names(String path) {
    return browser.page(path).select(".fleet th a").eachText();
  }
}
