package dev.patchwright.engine.brief;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.proof.Withholding;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.sandbox.cell.Interpreter;
import java.net.URI;
import java.net.URL;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BriefingTest {
  private static final String URL = "https://site.example/";
  private static final Sandbox SANDBOX = new Interpreter();

  private static Page page(String html) {
    return Page.of(URL, Instant.EPOCH, html);
  }

  private static Breakage breakage(String parser, String before, String after, String key) {
    Parser live = new Parser(parser);
    return Breakage.of(
        live,
        new Snapshot(
            page(before), SANDBOX.run(List.of(Job.of(live, page(before)))).getFirst().rows()),
        page(after),
        Key.parse(key));
  }

  private static Breakage board(Tier tier, int rows) {
    return breakage(
        Scraper.BOARD.source(),
        Edition.original().withRows(rows).html(),
        Edition.broken(tier, 7).withRows(rows).html(),
        "link");
  }

  private static Brief brief(Breakage breakage) {
    return Briefing.of(breakage).finish(SANDBOX).orElseThrow();
  }

  @ParameterizedTest
  @EnumSource
  void showsWhereEachValueLivesAndNothingOfAWithheldRecord(Tier tier) {
    Breakage breakage = board(tier, 12);
    Brief brief = brief(breakage);
    IndexedPage whole = IndexedPage.of(breakage.page());
    IndexedPage excerpt = IndexedPage.of(page(brief.page()));

    assertThat(brief.samples())
        .isNotEmpty()
        .flatMap(row -> row.fields().values())
        .filteredOn(value -> !whole.find((Value) value).isEmpty())
        .allMatch(value -> !excerpt.find((Value) value).isEmpty());

    List<Row> withheld = new ArrayList<>(breakage.baseline().rows());
    withheld.removeAll(Withholding.assign(breakage).breakage().baseline().rows());
    String told =
        Json.write(
            List.of(
                brief.findings(),
                brief.trace(),
                brief.samples(),
                brief.misread(),
                brief.oldPage(),
                brief.page()));
    assertThat(withheld)
        .hasSize(3)
        .allSatisfy(row -> {
          assertThat(told)
              .doesNotContain(
                  row.get("title").plain(), URI.create(row.get("link").plain()).getPath());
          assertThat(excerpt.find(row.get("title"))).isEmpty();
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"HASHED_CLASSES", "TABLE", "EMBEDDED_JSON"})
  void aLongListShrinksToAFewRows(Tier tier) {
    Breakage breakage = board(tier, 500);

    assertThat(brief(breakage).page())
        .contains("omitted")
        .hasSizeLessThan(breakage.page().body().size() / 10);
  }

  @Test
  void aPageAboutOneThingKeepsEachKindOfPlaceAndTheWordsAroundAValue() {
    String filler = "Stir and wait. ".repeat(200);
    Brief brief =
        brief(
            breakage(
                "function parse($) { return [{ name: $('h1').text(), code: $('b').text() }]; }",
                "<h1>Plum dumplings</h1><b>PD-4471</b>",
                "<meta property=og:title content='Plum dumplings'><style>p { color: red }</style><script>track(); window.state = {\"a\": {\"dish\": \"Plum dumplings\"}};</script>"
                    + "<nav>"
                    + "<a href=/x>Menu</a>".repeat(300)
                    + "</nav><h2 style='top: 0'>Plum dumplings</h2><p>"
                    + filler
                    + "Code: PD-4471. "
                    + filler,
                "name"));

    assertThat(brief.page())
        .contains(
            "<meta property=\"og:title\" content=\"Plum dumplings\">",
            "window.state = {\"a\":{\"dish\":\"Plum dumplings\"}}",
            "<h2>Plum dumplings</h2>",
            "Code: PD-4471.",
            "<!-- 297 omitted: a -->")
        .doesNotContain("color", "track()")
        .hasSizeLessThan(1_000);
  }

  @Test
  void aWithheldValueThatIsSplitOverElementsOutsideItsRowIsLeftOut() {
    List<String> names =
        IntStream.range(10, 20).mapToObj(number -> "Room number " + number).toList();
    String list = names.stream().collect(joining("<li>", "<ul><li>", "</ul>"));
    String teasers =
        names.stream()
            .map(name -> "<dd><i>%s</dd>".formatted(name.replaceFirst(" ", "</i> ")))
            .collect(joining("", "<dl>", "</dl>"));
    Breakage breakage =
        breakage(
            "function parse($) { return $('li').toArray().map((li) => ({ name: $(li).text() })); }",
            list,
            list + teasers,
            "name");

    IndexedPage excerpt = IndexedPage.of(page(brief(breakage).page()));

    assertThat(excerpt.document().select("dd")).isNotEmpty();
    assertThat(Withholding.assign(breakage).withheldKeys())
        .hasSize(2)
        .allMatch(row -> excerpt.find(row.get("name")).isEmpty());
  }

  @Test
  void theVeilCoversOtherCaseAndCutValuesButNotLongerWords() {
    assertThat(
            new Veil(List.of("Night Porter", "100"))
                .redact("NIGHT PORTER, \"Night Po…\", 100 and 1000…"))
        .isEqualTo("[withheld], \"[withheld]…\", [withheld] and 1000…");
  }
}
