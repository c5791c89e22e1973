package dev.patchwright.engine.proof;

import static dev.patchwright.engine.proof.Shop.assertStopped;
import static dev.patchwright.engine.proof.Shop.assertVerdict;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.proof.Shop.Item;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a row that nobody knows shows. Of the tiles, 3 to 11 are known and 14 is new. */
class NewRowsTest {
  private static final String PATCH = Shop.patch("return all($, page);");
  private static final Page CARDS = Shop.cards(Shop.items(0, 12));

  private static Page tiles(IntPredicate odd, UnaryOperator<String> change) {
    return Shop.page(
        IntStream.range(3, 16)
            .mapToObj(n -> odd.test(n) ? change.apply(Item.of(n).tile()) : Item.of(n).tile())
            .collect(joining("\n", "<div>", "</div>")));
  }

  private static Breakage withNewRow(String from, String to) {
    return Shop.breakage(
        Shop.LIVE, CARDS, tiles(n -> n == 14, tile -> tile.replaceFirst(from, to)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {">Oak<br>Shelf", " title='Oak Shelf'>Oak<br>Shelf", "><p>Oak</p><p>Shelf</p>"})
  void wordsMustNotRunTogetherAcrossALineBreak(String name) {
    Breakage breakage = withNewRow(">Oak Shelf", name);

    assertStopped(Shop.verify(breakage, PATCH), Verdict.INCONCLUSIVE, Proof.Name.GROUNDED);
    Shop.assertInduced(breakage, Shop.items(3, 16));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Oak<br> Shelf", "<b>O</b>ak Shelf", "Oak-<br>Shelf"})
  void otherTagsInANewValueAreNoFault(String name) {
    assertVerdict(Shop.verify(withNewRow("Oak Shelf", name), PATCH), Verdict.PROVEN);
  }

  @Test
  void aSpaceDoesNotStandInForTheLiveParsersSeparator() {
    String live = Shop.LIVE.replace("find('h2').text()", "find('h2').html().replace('<br>', ', ')");
    Page before = CARDS.withHtml(CARDS.body().utf8().replace("Oak Stool", "Oak<br>Stool"));
    Page after = tiles(n -> n == 14, tile -> tile.replace("Oak Shelf", "Oak<br> Shelf"));

    assertStopped(
        Shop.verify(Shop.breakage(live, before, after), PATCH),
        Verdict.INCONCLUSIVE,
        Proof.Name.GROUNDED);
  }

  @ParameterizedTest
  @CsvSource({
    "Oak<br>Shelf, PROVEN",
    "<p>Oak</p><p>Shelf</p>, INCONCLUSIVE",
    "Old<br>Oak<br>Shelf, REFUTED"
  })
  void linesThatAreAlwaysJoinedByACommaAreCheckedInNewRowsToo(String name, Verdict verdict) {
    String joined = ".html().replace('<br>', ', ').replace(/<.*?>/g, '')";
    UnaryOperator<Page> inLines =
        page ->
            page.withHtml(
                page.body().utf8().replaceAll(" (Stool|Bench|Ladle|Crate|Shelf)<", "<br>$1<"));
    Page after = inLines.apply(tiles(n -> n == 14, tile -> tile.replace("Oak Shelf", name)));
    Breakage breakage =
        Shop.breakage(
            Shop.LIVE.replace("('h2').text()", "('h2')" + joined), inLines.apply(CARDS), after);

    assertVerdict(
        Shop.verify(breakage, PATCH.replace("('.t a').text()", "('.t a')" + joined)), verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " €</span>",
        " CAD</span>",
        " CA\\$</span>",
        "</span> <abbr>EUR</abbr>",
        " \\$/month</span>"
      })
  void aPriceInAnotherCurrencyOrUnitNeedsConfirming(String unit) {
    assertStopped(
        Shop.verify(withNewRow(" \\$</span>", unit), PATCH),
        Verdict.INCONCLUSIVE,
        Proof.Name.GROUNDED);
  }

  @Test
  void aCurrencyMayBeDroppedWhereTheLiveParserDroppedSeveral() {
    Page before = CARDS.withHtml(CARDS.body().utf8().replaceFirst("\\$", "£"));
    Page after = tiles(n -> n == 14, tile -> tile.replace("$", "€"));

    assertVerdict(Shop.verify(Shop.breakage(Shop.LIVE, before, after), PATCH), Verdict.PROVEN);
  }

  @ParameterizedTest
  @CsvSource({
    "kg, lb, null, INCONCLUSIVE",
    "<small>kg</small>, <small>g</small>, null, INCONCLUSIVE",
    "<i>USD</i>, <i>EUR</i>, null, INCONCLUSIVE",
    "replies, reply, null, PROVEN",
    "<i>USD</i>, <i>EUR</i>, $(e).find('i').text(), PROVEN",
    "<i>kg</i>, <i>lb</i>, $(e).find('i').text(), PROVEN"
  })
  void aUnitMustBeTheKnownOneOrBeInTheRecord(
      String usual, String odd, String unit, Verdict verdict) {
    String parser =
        """
        function parse($, page) {
          return $('li').toArray().map((e) => ({
            url: new URL($(e).find('a').attr('href'), page.url).href,
            size: parseInt($(e).find('p').text()),
            unit: %s,
          }));
        }
        """
            .formatted(unit);
    Page page =
        Shop.page(
            IntStream.range(0, 6)
                .mapToObj(n ->
                    "<li><a href=/p/%d>See</a><p><b>%d</b> %s</p>"
                        .formatted(700 + n, 21 + 3 * n, n == 5 ? odd : usual))
                .collect(joining()));
    List<Row> known = Shop.run(parser, page).subList(0, 4);

    assertVerdict(
        Verifier.verify(new Parser(parser), page, known, Shop.KEY).finish(Shop.SANDBOX).proof(),
        verdict);
  }

  @Test
  void theUsualCurrencyIsNotLostToAKnownRowWithoutOne() {
    Page after = tiles(n -> n == 3, tile -> tile.replace(" $", ""));

    assertVerdict(Shop.verify(Shop.breakage(Shop.LIVE, CARDS, after), PATCH), Verdict.PROVEN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TOP", "PHP"})
  void aTagIsNoCurrencyWhereTheKnownNumbersHaveNone(String tag) {
    Page tagged = tiles(n -> n == 14, tile -> tile.replace("</h3>", "</h3> <em>" + tag + "</em>"));
    Page after = tagged.withHtml(tagged.body().utf8().replace(" $", ""));

    assertVerdict(Shop.verify(Shop.breakage(Shop.LIVE, CARDS, after), PATCH), Verdict.PROVEN);
  }

  @Test
  void centsAndShareLinksBesideTheValuesDoNotHinderAPatch() {
    Page after =
        Shop.page(
            Shop.items(3, 16),
            item ->
                item.tile()
                    .replace(
                        "</div>",
                        "<a data-price=%d00 href='https://social.example/share?u=https%%3A%%2F%%2Fshop.example%%2Fp%%2F%d'>Share</a></div>"
                            .formatted(item.price(), item.id())));
    Breakage breakage = Shop.breakage(Shop.LIVE, CARDS, after);

    assertVerdict(Shop.verify(breakage, PATCH), Verdict.PROVEN);
    Shop.assertInduced(breakage, Shop.items(3, 16));
  }

  @ParameterizedTest
  @ValueSource(strings = {"<span class=caps>Oak</span> Shelf", "<b>Oak</b> Shelf"})
  void aPatchThatDropsAMarkedWordOfANewValueIsNotProven(String name) {
    String patch =
        PATCH.replace(
            "find('.t a').text()", "find('.t a').clone().children().remove().end().text().trim()");

    assertThat(Shop.verify(withNewRow("Oak Shelf", name), patch).verdict())
        .isNotEqualTo(Verdict.PROVEN);
  }
}
