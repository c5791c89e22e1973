package dev.patchwright.engine.drift;

import static dev.patchwright.engine.drift.Shop.CARD;
import static dev.patchwright.engine.drift.Shop.PARSER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContentChangeTest {
  private static final String BEFORE = Shop.list(0, 14);

  private static void assertHealthy(String parser, String before, String after) {
    Judgement judgement = Checks.judge(parser, before, after);
    assertThat(judgement.outcome()).as(judgement.toString()).isEqualTo(Outcome.HEALTHY);
  }

  private static String changed(int every, String from, String to) {
    assertThat(CARD).contains(from);
    return Shop.list(2, 16, id -> id % every == 0 ? CARD.replace(from, to) : CARD);
  }

  static Stream<Arguments> harmlessChanges() {
    return Stream.of(
        argumentSet("every row new", Shop.list(30, 44)),
        argumentSet("one row left", Shop.list(3, 4)),
        argumentSet("one new row alone", Shop.list(50, 51)),
        argumentSet("five times the rows", Shop.list(0, 70)),
        argumentSet("every price raised", changed(1, "{price}", "{dearer}")),
        argumentSet("every price far higher", changed(1, "{price}", "{id},000")),
        argumentSet(
            "a sale with the old price struck out",
            changed(
                2, "<span class=\"price\">${price}", "<s>${price}</s><span class=\"price\">$999")),
        argumentSet("a name with a suffix", changed(5, "{name}", "{name} (restored)")),
        argumentSet("a name cut short", changed(5, "{name}", "Lamp {id}")),
        argumentSet(
            "names in another language",
            Shop.list(
                30,
                44,
                _ -> CARD.replace("{name}", "Настольная лампа {id}").replace("{maker}", "Завод"))),
        argumentSet(
            "one maker for all", Shop.list(30, 44, _ -> CARD.replace("{maker}", "Tollgate"))),
        argumentSet("a maker left blank", changed(7, "{maker}", "")),
        argumentSet("a maker left out", changed(7, "<span class=\"maker\">{maker}</span>", "")),
        argumentSet("photos on another host", changed(1, "/photos/", "https://cdn.example/p/")),
        argumentSet(
            "a photo on another host",
            Shop.list(
                2, 17, id -> id == 16 ? CARD.replace("/photos/", "https://cdn.example/") : CARD)),
        argumentSet("links moved", changed(1, "/lamp/", "/products/lamp-")),
        argumentSet("a tracking parameter", changed(1, "/lamp/{id}", "/lamp/{id}?from=list")),
        argumentSet(
            "a badge that the parser passes over",
            changed(3, "</li>", "<b class=badge>New</b></li>")),
        argumentSet("a highlighted row", changed(3, "\"lamp\"", "\"lamp bright\"")),
        argumentSet(
            "new wrappers and classes",
            changed(1, "<h3 class=\"name\">", "<div class=top></div><h3 class=\"name big\">")),
        argumentSet(
            "an advert that the parser passes over",
            changed(
                8,
                "<li ",
                "<li class=ad><img src=/photos/1.jpg><a href=//ads.example/1>Win $1,000 by 01/02/2026</a></li><li ")),
        argumentSet(
            "a menu that names rows which have left",
            Shop.list(6, 20)
                .replace(
                    "</main>",
                    "<aside><ol>"
                        + Shop.rows(0, 4, _ -> "<li><a href=/lamp/{id}>{name}</a>")
                        + "</ol></aside></main>")),
        argumentSet(
            "a cookie banner and a login box",
            Shop.list(30, 44)
                .replace(
                    "</main>",
                    "</main><div class=cookies><button>OK</button></div><form><input type=password></form>")),
        argumentSet("no end tags", Shop.list(2, 16).replace("</body></html>", "")));
  }

  @ParameterizedTest
  @MethodSource("harmlessChanges")
  void aPageThatIsStillReadRightlyIsHealthy(String after) {
    assertHealthy(PARSER, BEFORE, after);
  }

  @Test
  void aRareFieldMayBeMissingAltogether() {
    String parser = PARSER.replace("return {", "return { award: row.find('.award').text(),");
    assertHealthy(
        parser,
        Shop.list(
            0, 14, id -> id < 3 ? CARD.replace("</li>", "<i class=award>Gold</i></li>") : CARD),
        Shop.list(4, 18));
  }

  @Test
  void constantsTimesAndComputedFieldsAreNoSigns() {
    String parser =
        PARSER
            .replace("(element) =>", "(element, i) =>")
            .replace(
                "return {",
                "return { shop: 'lamps', seen: page.fetchedAt, position: i + 1, id: 'L' + row.text().length, dear: row.text().includes('$7'),");
    assertHealthy(parser, BEFORE, Shop.list(3, 20));
    assertHealthy(parser, BEFORE, BEFORE);
  }

  @ParameterizedTest
  @ValueSource(ints = {18, 24})
  void rowsPushedPastTheParsersLimitAreNotLost(int end) {
    String parser = PARSER.replace("toArray()", "toArray().slice(0, 10)");
    assertHealthy(
        parser,
        Shop.list(10, end),
        Shop.list(5, end, id -> id == 16 ? CARD.replace("\"lamp\"", "\"lamp bright\"") : CARD));
  }

  @Test
  void rowsThatTheParserFiltersOutAreNotLost() {
    String sold =
        Shop.list(0, 14, id -> id % 4 == 0 ? CARD.replace("\"lamp\"", "\"lamp sold\"") : CARD);
    assertHealthy(PARSER.replace("'.lamp'", "'.lamp:not(.sold)'"), BEFORE, sold);
    assertHealthy(
        PARSER.replace("  });", "  }).filter((lamp) => lamp.price < 5000);"),
        BEFORE,
        changed(1, "{price}", "{dearer}"));
  }

  @Test
  void aNewRankingMovesEachOldRankToTheNextColumn() {
    String parser =
        "function parse($) { return $('tbody tr').toArray().map((r) => ({rank: $(r).find('td').eq(0).text(), name: $(r).find('a').text()})); }";
    String head = "<table><thead><tr><th>Rank<th>Before<th>Lamp<tbody>";
    assertHealthy(
        parser,
        Shop.page(
            head
                + Shop.rows(
                    0, 12, id -> "<tr><td>%d<td>%d<td><a>{name}</a>".formatted(id + 1, id + 20))
                + "</table>"),
        Shop.page(
            head
                + Shop.rows(
                    0, 12, id -> "<tr><td>%d<td>%d<td><a>{name}</a>".formatted(12 - id, id + 1))
                + "</table>"));
  }
}
