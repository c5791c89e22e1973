package dev.patchwright.engine.drift;

import static dev.patchwright.engine.drift.Shop.CARD;
import static dev.patchwright.engine.drift.Shop.PARSER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Observation;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Trace;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListDriftTest {
  private static final String BEFORE = Shop.list(0, 14);

  private static Arguments broken(String name, String field, int every, String... replacements) {
    String card = CARD;
    for (int i = 0; i < replacements.length; i += 2) {
      assertThat(card).contains(replacements[i]);
      card = card.replace(replacements[i], replacements[i + 1]);
    }
    String changed = card;
    return argumentSet(name, field, (IntFunction<String>) id -> id % every == 0 ? changed : CARD);
  }

  static Stream<Arguments> silentBreaks() {
    return Stream.of(
        broken(
            "classes swapped",
            "name",
            1,
            "\"name\"",
            "\"x\"",
            "\"maker\"",
            "\"name\"",
            "\"x\"",
            "\"maker\""),
        broken(
            "contents swapped", "maker", 1, "{name}", "{x}", "{maker}", "{name}", "{x}", "{maker}"),
        broken(
            "a badge read as the name",
            "name",
            1,
            "<h3 class=\"name\">",
            "<b class=name>Sale</b><h3>"),
        broken("a badge inside the name", "name", 3, "</a>", "</a> <small>New</small>"),
        broken(
            "a hidden hint inside the link",
            "name",
            1,
            "</a>",
            "<span class=sr> (opens a window)</span></a>"),
        broken("a label before the maker", "maker", 1, "{maker}", "<b>By:</b> {maker}"),
        broken("a label in the maker's text", "maker", 1, "{maker}", "Made by {maker}"),
        broken(
            "placeholder images",
            "photo",
            1,
            "src=",
            "src=\"data:image/gif;base64,R0lG\" data-src="),
        broken("a placeholder file", "photo", 1, "src=", "src=\"/photos/blank.gif\" data-src="),
        broken(
            "a placeholder file below the fold",
            "photo",
            3,
            "src=",
            "src=\"/static/blank.gif\" data-src="),
        broken(
            "an icon before the photo",
            "photo",
            1,
            "<img",
            "<img class=star src=\"/icons/star.svg\"><img"),
        broken("day before month", "added", 1, "{mm}/{dd}", "{dd}/{mm}"),
        broken("dates with dots", "added", 1, "{mm}/{dd}/", "{dd}.{mm}."),
        broken("another thousands separator", "price", 1, "${price}", "{preis} €"),
        broken("the old price beside the new", "price", 3, "${price}", "<s>${dearer}</s> ${price}"),
        broken(
            "the old price in the new one's place",
            "price",
            3,
            "<span class=\"price\">${price}",
            "<del class=price>${dearer}</del> <span class=now>${price}"),
        broken("another link first", "link", 1, "<img", "<a href=\"/wish?id={id}\">♡</a><img"),
        broken("some dates in words", "added", 4, "{mm}/{dd}/2026", "{dd} May 2026"),
        broken("a renamed class", "maker", 1, "\"maker\"", "\"brand\""),
        broken("a class renamed in some rows", "maker", 4, "\"maker\"", "\"brand\""),
        broken("a field that is gone", "maker", 1, "<span class=\"maker\">{maker}</span>", ""),
        broken(
            "a second element of the same class",
            "maker",
            1,
            "</li>",
            "<span class=maker>In stock</span></li>"),
        broken("some rows in another class", null, 5, "\"lamp\"", "\"lamp-featured\""));
  }

  @ParameterizedTest
  @MethodSource("silentBreaks")
  void namesTheBrokenFieldFromKnownRows(String field, IntFunction<String> card) {
    assertThat(Checks.judge(PARSER, BEFORE, Shop.list(4, 19, card)).findings())
        .extracting(Finding::field)
        .contains(field);
  }

  @ParameterizedTest
  @MethodSource("silentBreaks")
  void namesTheBrokenFieldWhenEveryRowIsNew(String field, IntFunction<String> card) {
    assertThat(Checks.judge(PARSER, BEFORE, Shop.list(20, 35, card)).findings())
        .extracting(Finding::field)
        .contains(field);
  }

  @Test
  void aFindingHasAnExampleAndTheDeadSelector() {
    Judgement judgement = Checks.judge(PARSER, BEFORE, BEFORE.replace("\"maker\"", "\"brand\""));
    assertThat(judgement.outcome()).isEqualTo(Outcome.DRIFTED);
    assertThat(judgement.findings())
        .extracting(Finding::sentence)
        .containsExactly(
            "maker: expected the known values that are still on the page, but the parser gives something else in 14 of 14 rows."
                + " For example: nothing instead of “Halden Works”. The selector .maker no longer matches.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<li class=lamp><img src=//ads.example/a.png><p class=name><a href=//ads.example/go>Cheap flights</a></p></li>",
        "<li class='lamp partner'><img src=/photos/9.jpg><h3 class=name><a href=/out/9>Bulbs by post</a></h3><span class=maker>Bulbco</span><span class=price>$9</span></li>",
        "<li class=lamp><i class=flag>Anzeige</i><img src=/photos/9.jpg><h3 class=name><a href=/lamp/9>Mega Lamp</a></h3><span class=maker>Bulbco</span><span class=price>$1,900</span><span class=added>01/02/2026</span></li>"
      })
  void advertsAreRowsGained(String advert) {
    assertThat(
            Checks.judge(PARSER, BEFORE, Shop.list(4, 19, id -> id == 9 ? advert + CARD : CARD))
                .findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.ROWS_GAINED);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 40})
  void aBoxOfOtherLampsIsRowsGained(int from) {
    String box = "<aside><ul>" + Shop.rows(from, from + 2, _ -> CARD) + "</ul></aside></main>";
    assertThat(Checks.judge(PARSER, BEFORE, BEFORE.replace("</main>", box)).findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.ROWS_GAINED);
  }

  @Test
  void rowsThatMovedIntoAScriptAreLost() {
    String rest =
        Shop.rows(
            6,
            14,
            _ ->
                "{\"n\":\"{name}\",\"m\":\"{maker}\",\"p\":\"{price}\",\"url\":\"/lamp/{id}\",\"img\":\"/photos/{id}.jpg\"},");
    String after =
        Shop.list(0, 6).replace("</main>", "<script>more = [" + rest + "]</script></main>");
    assertThat(Checks.judge(PARSER, BEFORE, after).findings())
        .extracting(Finding::kind)
        .containsExactly(Finding.Kind.ROWS_LOST);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 40})
  void aColumnInsertedBeforeAFieldShiftsIt(int from) {
    String parser =
        "function parse($) { return $('tbody tr').toArray().map((r) => ({name: $(r).find('td').eq(0).text(), price: $(r).find('td').eq(1).text()})); }";
    String before =
        Shop.page(
            "<table><thead><tr><th>Lamp<th>Price<tbody>"
                + Shop.rows(0, 12, _ -> "<tr><td>{name}<td>{price}")
                + "</table>");
    String after =
        Shop.page(
            "<table><thead><tr><th>Lamp<th>List price<th>Price<tbody>"
                + Shop.rows(from, from + 12, _ -> "<tr><td>{name}<td>{dearer}<td>{price}")
                + "</table>");
    assertThat(Checks.judge(parser, before, after).findings())
        .extracting(Finding::field)
        .containsExactly("price");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aHeadingInAnotherTagLeavesItsRowsWithNoneOrTheWrongOne(int group) {
    String parser =
        "function parse($) { return $('li').toArray().map((r) => ({name: $(r).text(), day: $(r).parent().prevAll('h2').first().text()})); }";
    IntFunction<String> day =
        n ->
            "<h2>Arrived on %d March 2026</h2><ul>%s</ul>"
                .formatted(n, Shop.rows(4 * n, 4 * n + 4, _ -> "<li>{name}</li>"));
    String after =
        IntStream.rangeClosed(1, 4)
            .mapToObj(n -> day.apply(10 + n).replace("h2", n == group ? "h3" : "h2"))
            .collect(joining());
    String before = IntStream.rangeClosed(1, 4).mapToObj(day).collect(joining());
    assertThat(Checks.judge(parser, Shop.page(before), Shop.page(after)).findings())
        .extracting(Finding::field)
        .containsExactly("day");
    assertThat(
            Checks.judge(parser, Shop.page(before), Shop.page(after.replace("h3", "h2")))
                .findings())
        .isEmpty();
  }

  @Test
  void rowsFromAnOutsideJobAreJudgedEvenOnTheBaselinesPage() {
    Page page = Page.of(Checks.URL, Instant.EPOCH, BEFORE);
    List<Row> rows = Checks.run(PARSER, page).rows();
    List<Row> swapped =
        rows.stream()
            .map(row -> row.with("name", row.get("maker")).with("maker", row.get("name")))
            .toList();
    Observation observation =
        new Observation(
            page,
            new Run.Completed(swapped, Trace.EMPTY),
            Key.infer(rows),
            List.of(new Snapshot(page, rows)),
            Trace.EMPTY,
            Set.of());
    assertThat(Inspector.judge(observation).findings())
        .extracting(Finding::field)
        .containsExactly("name", "maker");
  }

  @Test
  void aParserThatThrowsIsDriftedWithItsMessage() {
    Judgement judgement =
        Checks.judge(
            "function parse($) { return $('.lamp').toArray().map((r) => ({n: $(r).find('a').attr('href').slice(1)})); }",
            BEFORE,
            BEFORE.replace("<a href", "<a data-href"));
    assertThat(judgement.findings())
        .extracting(Finding::kind, Finding::deadSelector)
        .containsExactly(org.assertj.core.groups.Tuple.tuple(Finding.Kind.PARSER_FAILED, "[href]"));
  }

  @Test
  void aNewRowsFormerPriceIsStruckOutByAClass() {
    String reduced =
        Shop.CARD.replace(
            "<span class=\"price\">${price}</span>",
            "<span class=\"price line-through\">${dearer}</span> <span class=\"sale\">${price}</span>");

    Judgement judgement =
        Checks.judge(
            Shop.PARSER, Shop.list(0, 12), Shop.list(2, 14, id -> id == 13 ? reduced : Shop.CARD));

    assertThat(judgement.findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.found()).contains("struck through"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "$1.249,50|true",
        "$20 – $35|true",
        "$1.2k|true",
        "-$40|true",
        "$12.50|false",
        "from $95|false",
        "$7|false"
      })
  void oneNewPriceIsMisreadWhereItsPlaceSaysAnother(String price, boolean misread) {
    String row = Shop.CARD.replace("${price}", price);

    Judgement judgement =
        Checks.judge(PARSER, Shop.list(0, 12), Shop.list(2, 14, id -> id == 13 ? row : Shop.CARD));

    assertThat(judgement.findings())
        .extracting(Finding::field)
        .isEqualTo(misread ? List.of("price") : List.of());
  }

  @ParameterizedTest
  @ValueSource(strings = {"-$40", "($40)", "Free for 30 days", "$4/5 bulbs", "$20-35"})
  void aNumberThatTheParserWorksOutRightlyIsNotMisread(String price) {
    String parser =
        PARSER.replace(
                "parseFloat(row.find('.price').text().replace(/[^\\d.]/g, ''))",
                "amount(row.find('.price').text())")
            + "const amount = (text) => /Free/.test(text) ? 0 : text.match(/[\\d,]+/)[0].replace(',', '') * (/^[-(]/.test(text) ? -1 : 1);";
    String row = Shop.CARD.replace("${price}", price);

    assertThat(
            Checks.judge(
                    parser, Shop.list(0, 12), Shop.list(2, 14, id -> id == 13 ? row : Shop.CARD))
                .findings())
        .isEmpty();
  }
}
