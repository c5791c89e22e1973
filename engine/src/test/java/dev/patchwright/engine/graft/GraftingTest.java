package dev.patchwright.engine.graft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.retarget.Shop;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The fresh parsers are written out here, so that each test shows what goes in and what comes out.
 */
class GraftingTest {
  private static final String LIST = "<ul>{rows}</ul>";
  private static final String CARD =
      "<li class='book' data-id='{id}'><h3>{title}</h3><span class='cost'>€{price}</span><span class='out'>{month}/{day}/2026</span></li>";
  private static final Page BEFORE = Shop.before(LIST, CARD);
  private static final Page UNCHANGED = Shop.after(LIST, CARD);
  private static final Page NEW_DATES =
      Shop.after(LIST, CARD.replace("{month}/{day}/2026", "{day}.{month}.2026"));
  private static final Page TABLE =
      Shop.after(
          "<table><tr><th>Book</th></tr>{rows}</table>",
          "<tr data-id='{id}'><td>{day}.{month}.2026</td><td>{title}</td><td>{price},00</td></tr>");
  private static final Page JSON =
      Shop.after(
          "<script id='state'>[{rows}null]</script>",
          "{\"name\":\"{title}\",\"cost\":{price},\"date\":\"2026-{month}-{day}\"},");

  private static final String OWNERS =
      """
      // Books for the newsletter.
      const SHOP = 'example';

      /** The site is American. */
      function isoDate(text) {
        const [month, day, year] = text.split('/');
        return `${year}-${month}-${day}`;
      }

      function parse($) {
        const books = [];
        $('.book').slice(0, 6).each((i, el) => {
          const book = $(el);
          const title = book.find('h3').text();
          const price = Number(book.find('.cost').text().slice(1));
          const published = isoDate(book.find('.out').text());
          if (price < 35) return; // not worth the postage
          books.push({ rank: i + 1, title, price, published, year: published.slice(0, 4), shop: SHOP });
        });
        return books;
      }
      """;
  private static final String HELPER =
      """

      /** Day first. */
      function isoDate(text) {
        return text.split('.').reverse().join('-');
      }
      """;
  private static final String FROM_CARDS =
      """
      function parse($, page) {
        return $('li.book').toArray().map((element) => {
          const row = $(element);
          return {
            title: row.find('h3').text().trim(),
            price: Number(row.find('.cost').text().replace('€', '')),
            published: isoDate(row.find('.out').text()),
          };
        });
      }
      """
          + HELPER;
  private static final String FROM_TABLE =
      """
      function parse($, page) {
        const first = 0;
        return $('tr:has(td)').toArray().map((element) => {
          const row = $(element);
          const cells = row.children();
          return {
            title: cells.eq(1).text(),
            price: parseInt(cells.eq(2).text(), 10),
            published: isoDate(cells.eq(first).text()),
          };
        });
      }
      """
          + HELPER;
  private static final String FROM_JSON =
      """
      function parse($, page) {
        const state = JSON.parse($('#state').text());
        return state.filter(Boolean).map((item) => ({ title: item.name, price: item.cost, published: item.date }));
      }
      """;
  private static final String FROM_JSON_IN_STEPS =
      """
      function parse($, page) {
        return JSON.parse($('#state').text())
          .map((item) => ({ title: item?.name, price: item?.cost, published: item?.date }))
          .filter((record) => record.title);
      }
      """;

  @Test
  void replacesOnlyTheFieldThatBrokeAndTheHelperThatItUsed() {
    String kept = OWNERS.replaceFirst("(?s)/\\*\\* The site.*?\n}\n\n", "");
    assertThat(graft(OWNERS, NEW_DATES, FROM_CARDS).source()).isEqualTo(kept + HELPER);
  }

  static Stream<Arguments> ownersAndRedesigns() {
    List<String> owners =
        List.of(
            OWNERS,
            """
            const slug = (text) => text.toLowerCase().replaceAll(' ', '-');
            function toBook(row) {
              const [month, day, year] = row.find('.out').text().split('/');
              return { title: row.find('h3').text(), price: +row.find('.cost').text().slice(1), published: `${year}-${month}-${day}` };
            }
            export const parse = ($) => {
              return Array.from($('.book')).map((el) => toBook($(el))).filter((book) => book.price > 40).map((book) => ({ ...book, id: slug(book.title) }));
            };\
            """,
            """
            function parse($, page) {
              const rows = $('ul > li.book').not('.ad');
              const books = [];
              for (const el of rows.toArray()) {
                if (!$(el).find('h3').length) continue;
                const book = { from: page.url };
                book.title = $(el).find('h3').text();
                book.price = Number($('.cost', el).text().slice(1));
                book.published = $(el).find('.out').text().replace(/(..).(..).(.*)/, '$3-$1-$2');
                books.push(book);
                if (books.length === 7) break;
              }
              return books;
            }\
            """,
            """
            function parse($) {
              return $('.book').map(function () {
                const price = Number($(this).find('.cost').text().slice(1));
                if (price % 2) return null;
                return { title: $(this).find('h3').text(), price, dear: price > 60, published: $(this).find('.out').text().replace(/(..).(..).(.*)/, '$3-$1-$2') };
              }).get();
            }\
            """);
    return owners.stream()
        .flatMap(owner ->
            Stream.of(
                Arguments.of(owner, Named.of("dates", NEW_DATES), FROM_CARDS),
                Arguments.of(owner, Named.of("table", TABLE), FROM_TABLE),
                Arguments.of(owner, Named.of("JSON", JSON), FROM_JSON),
                Arguments.of(owner, Named.of("JSON in steps", JSON), FROM_JSON_IN_STEPS)));
  }

  @ParameterizedTest(name = "{index}: {1}")
  @MethodSource("ownersAndRedesigns")
  void keepsConstantsComputedFieldsFiltersAndLimits(String owners, Page after, String fresh) {
    Parser grafted = graft(owners, after, fresh);
    assertThat(Shop.run(grafted, after))
        .as(grafted.source())
        .isEqualTo(Shop.run(new Parser(owners), UNCHANGED));
  }

  @Test
  void keepsTheOwnersComments() {
    assertThat(graft(OWNERS, JSON, FROM_JSON).source())
        .contains(
            "// Books for the newsletter.", "if (price < 35) return; // not worth the postage")
        .doesNotContain("isoDate", "American", "$(el)");
  }

  @Test
  void retargetsAFieldThatCouldNotBeInduced() {
    String owners =
        OWNERS
            .replace("shop: SHOP", "code: btoa(book.attr('data-id'))")
            .replace("btoa(", "'B' + (2 * ");
    Page after =
        Shop.after(
            LIST,
            CARD.replace("{month}/{day}/2026", "{day}.{month}.2026")
                .replace("data-id", "data-key"));
    assertThat(Shop.run(graft(owners, after, FROM_CARDS), after))
        .isEqualTo(Shop.run(new Parser(owners), UNCHANGED));
  }

  @Test
  void saysSoWhereAFilterHadToGo() {
    String owners =
        "function parse($) { return $('.book').has('h3').toArray().map((el) => ({ title: $(el).find('h3').text() })); }";
    assertThat(candidates(Shop.assignment(owners, BEFORE, JSON), FROM_JSON).getFirst().note())
        .isEqualTo("Found the rows, title anew, and dropped a filter that tested the old markup.");
  }

  @Test
  void emptiesARetiredField() {
    String owners =
        "function parse($) { return $('.book').toArray().map((el) => ({ title: $(el).find('h3').text(), code: $(el).attr('data-id').trim() })); }";
    Page after = Shop.after(LIST, CARD.replace(" data-id='{id}'", ""));
    Breakage whole = Shop.assignment(owners, BEFORE, after).breakage();
    Snapshot baseline =
        new Snapshot(
            BEFORE,
            whole.baseline().rows().stream().map(row -> row.without(Set.of("code"))).toList());
    Breakage breakage =
        new Breakage(
            whole.live(),
            after,
            whole.key(),
            List.of(baseline),
            List.of(),
            Set.of("code"),
            List.of());
    assertThat(
            candidates(new Assignment(breakage, List.of()), FROM_CARDS)
                .getFirst()
                .parser()
                .source())
        .isEqualTo(owners.replace("$(el).attr('data-id').trim()", "null"));
  }

  @Test
  void stopsSkippingAHeaderThatIsGone() {
    String owners =
        """
        function parse($) {
          return $('tr').slice(1, 5).toArray().map((tr) => ({ title: $(tr).children().eq(1).text() }));
        }\
        """;
    Page before =
        Shop.before(
            "<table><tr><th>Book</th></tr>{rows}</table>",
            "<tr><td>{id}</td><td>{title}</td></tr>");
    assertThat(
            candidates(Shop.assignment(owners, before, UNCHANGED), FROM_CARDS)
                .getFirst()
                .parser()
                .source())
        .isEqualTo(
            owners
                .replace("$('tr').slice(1, 5)", "$('li.book').slice(0, 4)")
                .replace("children().eq(1).text()", "find('h3').text().trim()"));
  }

  @Test
  void mendsOneFieldOfAPageAboutOneThing() {
    String owners =
        """
        function parse($) {
          // The heading is the cleanest title.
          return [{ title: $('h1').text(), photo: $('.hero').attr('src'), kind: 'recipe' }];
        }\
        """;
    String fresh =
        "function parse($, page) { return [{ title: $('h1').text().trim(), photo: new URL($('meta').attr('content'), page.url).href }]; }";
    Page before =
        Shop.before("<h1>Flatbread</h1><img class='hero' src='https://shop.example/p.jpg'>", "");
    Page after = Shop.after("<meta content='/p.jpg'><h1>Flatbread</h1>", "");
    assertThat(
            candidates(Shop.assignment(owners, before, after), fresh).getFirst().parser().source())
        .isEqualTo(
            owners
                .replace("($)", "($, page)")
                .replace(
                    "$('.hero').attr('src')", "new URL($('meta').attr('content'), page.url).href"));
  }

  @Test
  void readsBothLayoutsWhereTheOldOneIsStillServed() {
    Parser both =
        candidates(Shop.assignment(OWNERS, BEFORE, TABLE, UNCHANGED), FROM_TABLE)
            .getFirst()
            .parser();
    List<Row> expected = Shop.run(new Parser(OWNERS), UNCHANGED);
    assertThat(Shop.run(both, TABLE)).isEqualTo(expected);
    assertThat(Shop.run(both, UNCHANGED)).isEqualTo(expected);
  }

  @Test
  void offersTheFreshParserWhereTheOwnersCannotBeTakenApart() {
    String owners =
        "const parse = ($) => $('h3').toArray().map((h) => Object.fromEntries([['title', $(h).text()]]));";
    assertThat(candidates(Shop.assignment(owners, BEFORE, JSON), FROM_JSON))
        .extracting(Candidate::parser)
        .containsExactly(new Parser(FROM_JSON));
  }

  private static Parser graft(String owners, Page after, String fresh) {
    List<Candidate> candidates = candidates(Shop.assignment(owners, BEFORE, after), fresh);
    assertThat(candidates).isNotEmpty();
    return candidates.getFirst().parser();
  }

  private static List<Candidate> candidates(Assignment assignment, String fresh) {
    return Grafting.candidates(
            assignment, _ -> Step.done(List.of(new Candidate(new Parser(fresh), "Induced."))))
        .finish(Shop.SANDBOX);
  }
}
