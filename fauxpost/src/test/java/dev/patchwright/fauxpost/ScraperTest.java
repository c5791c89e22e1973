package dev.patchwright.fauxpost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.sandbox.cell.Interpreter;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the original scrapers in the product's sandbox, which only this test depends on. */
class ScraperTest {
  private static final String URL = "https://fauxpost.test/";
  private static final Interpreter SANDBOX = new Interpreter();

  private record Sample(Scraper scraper, String page, List<? extends Record> truth) {
    JsonNode scraped() {
      Job job = Job.of(new Parser(scraper.source()), Page.of(URL, Instant.EPOCH, page));
      return Json.read(Json.write(SANDBOX.run(List.of(job)).getFirst().rows()), JsonNode.class);
    }

    JsonNode expected() {
      return Templates.json(truth);
    }
  }

  @Test
  void theBoardScraperGivesExactlyTheEditionsJson() {
    assertThat(board(Edition.original()).scraped()).hasToString(Edition.original().json(URL));
  }

  @Test
  void everyScraperReadsTheOriginalDesignWhateverItsRoles() throws IOException {
    Edition edition = Edition.original().withRows(40).withTurnover(4).withEdits(9);
    String results = new String(portalResults(edition), UTF_8);
    List<Sample> samples = new ArrayList<>(breakable(edition));
    samples.add(new Sample(Scraper.PORTAL, results, edition.records(URL)));

    assertThat(samples).extracting(Sample::scraper).containsOnly(Scraper.values());
    assertThat(samples)
        .allSatisfy(sample -> assertThat(sample.scraped()).isEqualTo(sample.expected()));
  }

  @ParameterizedTest
  @EnumSource(Tier.class)
  void everyTierBreaksEveryScraper(Tier tier) {
    for (int seed = 0; seed < 6; seed++) {
      for (Sample sample : breakable(Edition.broken(tier, seed))) {
        assertThat(sample.scraped())
            .as("%s, seed %d", sample.scraper(), seed)
            .isNotEqualTo(sample.expected());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void theSilentBreakLeavesTwelveFullRowsWithEveryTitleWrong(int seed) {
    Sample sample = board(Edition.broken(Tier.SILENT, seed));
    JsonNode scraped = sample.scraped();
    JsonNode expected = sample.expected();

    assertThat(scraped.findValuesAsText("title"))
        .hasSize(12)
        .doesNotContain("")
        .doesNotContainAnyElementsOf(expected.findValuesAsText("title"));
    assertThat(withoutTitles(scraped)).isEqualTo(withoutTitles(expected));
  }

  private static List<Sample> breakable(Edition edition) {
    List<Listing> records = edition.records(URL);
    String detail =
        Board.detail(edition, URI.create(records.get(1).link()).getPath()).orElseThrow();
    return List.of(
        board(edition),
        new Sample(Scraper.BOARD, Board.page(edition, 2).orElseThrow(), records.subList(5, 10)),
        new Sample(Scraper.DETAIL, detail, edition.details().subList(1, 2)),
        new Sample(Scraper.API, edition.api(), records));
  }

  private static Sample board(Edition edition) {
    return new Sample(Scraper.BOARD, edition.html(), edition.records(URL));
  }

  private static byte[] portalResults(Edition edition) throws IOException {
    return new Portal()
        .answer(new Request("/portal/results", false, Map.of()), edition)
        .body()
        .read();
  }

  private static List<JsonNode> withoutTitles(JsonNode records) {
    return records
        .valueStream()
        .<JsonNode>map(record -> ((ObjectNode) record).without("title"))
        .toList();
  }
}
