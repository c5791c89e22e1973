package dev.patchwright.engine.retarget;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.induce.Inducer;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RetargeterTest {
  private static final String LIST = "<ul class='books'>{rows}</ul>";
  private static final String CARD =
      "<li class='book'><img src='/c/{id}.jpg'><h3 class='name'><a href='/b/{id}'>{title}</a></h3>"
          + "<span class='by'>{author}</span><span class='cost'>€{price}</span></li>";
  private static final String TABLE =
      "<table><tr><th>Book</th><th>Author</th><th>Price</th></tr>{rows}</table>";
  private static final String CELLS = "<tr><td>{title}</td><td>{author}</td><td>{price}</td></tr>";
  private static final String MOVED_CELLS =
      "<tr><td>{price}</td><td>{id}</td><td>{title}</td><td>{author}</td></tr>";
  private static final String PLAIN =
      """
      // Prices are in cents. Don't touch '.cost' in this comment.
      const cents = (text) => Math.round(100 * Number(text.replace(/[^\\d.]/g, '')));

      function parse($, page) {
        return $('ul.books > li.book').toArray().map((element) => {
          const row = $(element);
          return {
            title: row.find('h3.name').text().trim(),
            author: row.find(".by").text(), // as printed
            price: cents(row.find('span.cost').text()),
            link: new URL(row.find('a').attr('href'), page.url).href,
            cover: row.find('img').attr('src'),
            shop: 'example',
          };
        });
      }
      """;

  @Test
  void oneRenamedClassChangesOnlyThatPartOfTheSelector() {
    assertChanges(PLAIN, cards(CARD.replace("'cost'", "'amount'")), "'span.cost'", "'span.amount'");
  }

  @Test
  void mendsSeveralSelectorsAtOnceInTheOwnersQuotes() {
    Page after =
        Shop.after(
            "<ul class='shelf'>{rows}</ul>",
            CARD.replace("'book'", "'volume'").replace("'by'", "'writer'"));
    assertChanges(
        PLAIN, after, "ul.books > li.book", "ul.shelf > li.volume", "\".by\"", "\".writer\"");
  }

  @Test
  void aGeneratedClassIsBetterThanTheFirstOfSeveralPlainTags() {
    String source =
        """
        function parse($) {
          return $('.book').toArray().map((book) => ({
            title: $(book).find('h3').text(),
            author: $(book).find('.by').first().text(),
          }));
        }
        """;
    String row =
        "<li class=book><h3>{title}</h3><div class=by>{author}</div><div>{price}</div></li>";
    Assignment assignment =
        Shop.assignment(
            source, Shop.before(LIST, row), Shop.after(LIST, row.replace("=by", "=css-7d41e9")));

    assertThat(Retargeter.candidates(assignment).finish(Shop.SANDBOX))
        .extracting(candidate -> candidate.parser().source())
        .containsExactly(source.replace(".by", ".css-7d41e9"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{day} {monthName} 2026", "Added {day} {monthName} 2026"})
  void aNamedValueThatMovesUnderAHeaderIsLeftToInduction(String added) {
    String source =
        """
        function parse($) {
          return $('.book').toArray().map((book) => ({
            title: $(book).find('a').text(),
            added: $(book).find('small').first().text().replace('Added ', ''),
          }));
        }
        """;
    Page before =
        Shop.before(
            LIST, "<li class=book><a href=/b/{id}>{title}</a> <small>" + added + "</small></li>");
    Page after =
        Shop.after(
            "<table><tr><th>Added<th>Book{rows}</table>",
            "<tr class=book><td>{day} {monthName} 2026<td><a href=/b/{id}>{title}</a>");
    Assignment assignment = Shop.assignment(source, before, after);

    assertThat(sources(assignment)).isEmpty();
    assertThat(Inducer.candidates(assignment).finish(Shop.SANDBOX).getFirst().parser().source())
        .contains("'Added')");
  }

  @Test
  void followsAChangedTagAndANewWrapper() {
    Page after = Shop.after(LIST, "<div>" + CARD.replace("h3", "h2") + "</div>");
    assertChanges(PLAIN, after, "books > li", "books li", "h3.name", "h2.name");
  }

  @Test
  void followsClassesThatSwappedTheirValues() {
    Page after =
        cards(
            CARD.replace("{author}", "X").replace("€{price}", "{author}").replace("X", "€{price}"));
    assertChanges(PLAIN, after, "\".by\"", "\".cost\"", "'span.cost'", "'span.by'");
  }

  @Test
  void narrowsASelectorThatNowFindsAnotherLinkFirst() {
    assertChanges(
        PLAIN,
        cards(CARD.replace("<img", "<a href='/wish/{id}'>Wish</a><img")),
        "find('a')",
        "find('.name a')");
  }

  @Test
  void followsAValueToAnotherAttribute() {
    assertChanges(
        PLAIN,
        cards(CARD.replace("src=", "src='/blank.gif' data-src=")),
        "attr('src')",
        "attr('data-src')");
  }

  @Test
  void prefersMeaningToAGeneratedClass() {
    Page after = cards(CARD.replace("class='by'", "class='css-1x9f3k' itemprop='author'"));
    assertChanges(PLAIN, after, "\".by\"", "\"[itemprop=\\\"author\\\"]\"");
  }

  @Test
  void readsCardsThatBecameATable() {
    String row =
        "<tr><td><img src='/c/{id}.jpg'></td><td>€{price}</td><td><a href='/b/{id}'>{title}</a></td><td>{author}</td></tr>";
    assertReadsAsBefore(PLAIN, Shop.after(TABLE, row));
  }

  @Test
  void takesInRowsThatAreNowWrittenInASecondWay() {
    assertReadsAsBefore(
        PLAIN, Shop.page(LIST, n -> n % 3 == 0 ? CARD.replace("'book'", "'pick'") : CARD, 3, 13));
  }

  @Test
  void leavesOutASidebarThatRepeatsRows() {
    String parser = PLAIN.replace("ul.books > li.book", ".book");
    String sidebar =
        "<aside><ul><li class='book'><h3 class='name'><a href='/b/404'>Glass Orchard</a></h3></li></ul></aside>";
    assertChanges(parser, Shop.after(sidebar + LIST, CARD), "$('.book')", "$('.books .book')");
  }

  @Test
  void goesByLikenessWhereEveryValueWasEdited() {
    assertChanges(
        PLAIN, cards(CARD.replace("'cost'>€", "'amount'>€1")), "'span.cost'", "'span.amount'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        const SELECTORS = Object.freeze({ row: '.book', title: '.name', price: '.cost' });
        export default function ($) {
          const { row } = SELECTORS;
          return $(row).map((i, el) => ({ title: $(SELECTORS.title, el).text(), price: $(el).find(SELECTORS.price).text() })).get();
        }\
        """,
        """
        function text(row, selector) { return row.find(selector).first().text().trim(); }
        module.exports = { parse($) {
          const books = [];
          $('.book').each(function () { books.push({ title: text($(this), '.name'), price: text($(this), '.cost') }); });
          return books;
        } };\
        """,
        """
        const FIELDS = { title: '.name', price: '.cost' };
        const parse = ($) => [...$('.book')].map((el) =>
          Object.fromEntries(Object.entries(FIELDS).map(([name, css]) => [name, $(el).find(css).text()])));\
        """,
        """
        const ROW = `.book`;
        function parse($) {
          const prices = $(`${ROW} .cost`);
          return $(ROW + ' .name').toArray().map((el, i) => ({ title: $(el).text(), price: prices.eq(i).text() }));
        }\
        """,
        """
        function parse($) {\r
          const field = (row, name) => row.children(`.${name}`).text(), books = [], rows = $('.book');\r
          for (let i = 0; i < rows.length; i++) {\r
            const row = rows.eq(i);\r
            if (row.find('.cost').length === 0) continue;\r
            books.push({ title: field(row, 'name'), price: field(row, 'cost') });\r
          }\r
          return books;\r
        }\
        """,
        """
        class Book {
          constructor(heading) { this.title = heading.text(); this.price = heading.closest('.book')?.find('.cost').text() ?? null; }
        }
        function parse($) {
          const books = [];
          for (const heading of $('.name')) books.push({ ...new Book($(heading)) });
          return books;
        }\
        """
      })
  void findsSelectorsWhereverTheOwnerKeepsThem(String parser) {
    Page after = cards(CARD.replace("'book'", "'volume'").replace("'cost'", "'amount'"));
    assertThat(mend(parser, Shop.before(LIST, CARD), after))
        .isEqualTo(parser.replace(".book", ".volume").replace("cost", "amount"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          const c = row.find('td'), title = c.eq(0).text(), price = c.eq(2).text() | const c = row.find('td'), title = c.eq(2).text(), price = c.eq(0).text()
          const c = row.children(), title = $(c[0]).text(), price = $(c[2]).text() | const c = row.children(), title = $(c[2]).text(), price = $(c[0]).text()
          const at = (n) => row.find(`td:nth-child(${n})`).text(), title = at(1), price = at(3) | const at = (n) => row.find(`td:nth-child(${n})`).text(), title = at(3), price = at(1)
          const title = row.find('td:first-child').text(), price = row.find('td:eq(2)').text() | const title = row.find('td:nth-child(3)').text(), price = row.find('td:eq(0)').text()
          const [title, , price] = row.find('td').toArray().map((td) => $(td).text()) | const [price, , title] = row.find('td').toArray().map((td) => $(td).text())
          const COL = {t: 0, p: 2}, c = row.find('td').map((i, td) => $(td).text()).get(), title = c[COL.t], price = c[COL.p] | const COL = {t: 2, p: 0}, c = row.find('td').map((i, td) => $(td).text()).get(), title = c[COL.t], price = c[COL.p]
          """)
  void followsColumnsThatMoved(String reading, String mended) {
    String parser =
        "function parse($) { return $('tr').slice(1).toArray().map((tr) => { const row = $(tr); %s; return { title, price }; }); }";
    assertThat(
            mend(
                parser.formatted(reading),
                Shop.before(TABLE, CELLS),
                Shop.after(TABLE, MOVED_CELLS)))
        .isEqualTo(parser.formatted(mended));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "return $('.book:not(.ad)').toArray().map(read);",
        "return $('.book').not('.ad').toArray().map(read);",
        "$('.ad').remove(); return $('.book').toArray().map(read);",
        "return $('.book').toArray().filter((el) => !$(el).hasClass('ad')).map(read);"
      })
  void keepsSponsoredRowsOutWhenTheirClassIsRenamed(String body) {
    String parser =
        "function parse($) { const read = (el) => ({ title: $(el).find('.name').text() }); "
            + body
            + " }";
    String ad = CARD.replace("'book'>", "'book ad'><em>Sponsored</em>");
    Page before = Shop.page(LIST, n -> n == 4 || n == 1 ? ad : CARD, 0, 10);
    for (int advert : List.of(4, 11)) {
      Page after =
          Shop.page(
              LIST,
              n -> n == advert ? ad.replace(" ad'", " paid'") : CARD,
              3,
              13 + (advert == 4 ? 0 : 1));
      if (advert != 4) {
        after =
            after.withHtml(
                after
                    .body()
                    .utf8()
                    .replace("Glass Orchard", "Thin Ice")
                    .replace("404", "904")
                    .replace("€39", "€5"));
      }
      assertThat(mend(parser, before, after))
          .isEqualTo(
              parser.replace("ad'", "paid'").replace("(.ad)", "(.paid)").replace("repaid", "read"));
    }
  }

  @Test
  void mendsWhatIsRemovedFromAClone() {
    String parser =
        "function parse($) { return $('.book').toArray().map((el) => ({ title: $(el).find('.name').clone().find('.new').remove().end().text() })); }";
    IntFunction<String> row =
        n -> n % 2 == 0 ? CARD.replace("</h3>", "<b class='new'>New</b></h3>") : CARD;
    Page after = Shop.page(LIST, n -> row.apply(n).replace("'new'", "'flag'"), 3, 13);
    assertThat(mend(parser, Shop.page(LIST, row, 0, 10), after))
        .isEqualTo(parser.replace(".new", ".flag"));
  }

  @Test
  void mendsAFieldThatOneRowInAHundredHas() {
    String parser =
        "function parse($) { return $('.book').toArray().map((el) => ({ title: $('.name', el).text(), note: $('.note', el).text() || null })); }";
    IntFunction<String> row =
        n -> n == 57 ? CARD.replace("</li>", "<i class='note'>Signed</i></li>") : CARD;
    Page after = Shop.page(LIST, n -> row.apply(n).replace("'note'", "'remark'"), 3, 103);
    assertThat(mend(parser, Shop.page(LIST, row, 0, 100), after))
        .isEqualTo(parser.replace(".note", ".remark"));
  }

  @Test
  void noticesABadgeThatOneRowInAHundredHas() {
    Page after =
        Shop.page(LIST, n -> n == 57 ? CARD.replace("</h3>", "<b>New</b></h3>") : CARD, 3, 103);
    assertThat(mend(PLAIN, Shop.page(LIST, _ -> CARD, 0, 100), after))
        .isEqualTo(PLAIN.replace("h3.name", "h3.name a"));
  }

  @Test
  void leavesAFilterAloneThatOnlyHasNothingToDoToday() {
    String parser = PLAIN.replace("li.book'", "li.book:not(.ad):lt(50)'");
    Page before = Shop.page(LIST, n -> n == 1 ? CARD.replace("'book'", "'book ad'") : CARD, 0, 10);
    Page after =
        cards(CARD.replace("'book'", "'volume'").replace("<img", "<i class='badge'></i><img"));
    assertThat(mend(parser, before, after)).isEqualTo(parser.replace("li.book", "li.volume"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <dl><dt>By</dt><dd>{author}</dd><dt>Price</dt><dd>{price}</dd></dl> | Price   | Cost     | row.find('dt:contains(Price) + dd').text()
          <dl><dt>By</dt><dd>{author}</dd><dt>Price</dt><dd>{price}</dd></dl> | Price   | Cost     | row.find('dt:contains(Price)').next().text()
          <p data-field='cost'>{price}</p><p data-field='by'>{author}</p>     | cost    | amount   | row.find('[data-field=cost]').text()
          <p data-cents='{price}'>Buy</p>                                     | cents   | amount   | row.find('p').data('cents')
          <p class='cost'>{price}</p><p>{author}</p>                          | cost    | amount   | row.find('.old, .cost').last().text()
          <p><b class='cost'>{price}</b></p><p>{author}</p>                   | cost    | amount   | row.find('p:has(.cost)').text()
          <p class='cost'>{price}</p><p>{author}</p>                          | cost    | amount   | row.find('p').filter('.cost').text()
          <p class='cost'>{price}</p><p>{author}</p>                          | cost    | amount   | row.find('p').filter((i, p) => $(p).is('.cost')).text()
          <p class='cost'>{price}</p><p>{author}</p>                          | cost    | amount   | row.find('.cost')[0].children[0].data
          <i class='star'></i>                                                | star    | liked    | row.find('.star').length
          """)
  void followsARenamingInAnyKindOfLookup(
      String markup, String old, String renamed, String reading) {
    String parser =
        "function parse($) { return $('.book').toArray().map((el) => { const row = $(el); return { title: row.find('h3').text(), value: %s }; }); }";
    String row = "<li class='book'><h3>{title}</h3>" + markup + "</li>";
    String mended =
        mend(parser.formatted(reading), Shop.before(LIST, row), cards(row.replace(old, renamed)));
    assertThat(mended.replace("\"", "")).isEqualTo(parser.formatted(reading.replace(old, renamed)));
  }

  @Test
  void mendsLoopsWithinLoops() {
    String parser =
        """
        function parse($) {
          return $('.month').toArray().flatMap((group) => $(group).find('.book').toArray().map((el) =>
            ({ month: $(group).children('.label').text(), title: $(el).find('.name').text() })));
        }\
        """;
    IntFunction<String> row =
        n ->
            (n % 3 == 0 ? "</section><section class='month'><h2 class='label'>Issue {id}</h2>" : "")
                + CARD;
    Page after =
        Shop.page(
            "{rows}",
            n -> row.apply(n).replace("'month'", "'issue'").replace("'label'", "'caption'"),
            3,
            13);
    assertThat(mend(parser, Shop.page("{rows}", row, 0, 10), after))
        .isEqualTo(parser.replace(".month", ".issue").replace(".label", ".caption"));
  }

  @Test
  void followsATableToItsNewPlaceAmongOthers() {
    String parser =
        "function parse($) { return $('table').eq(0).find('tr').slice(1).toArray().map((tr) => ({ title: $(tr).find('td').first().text() })); }";
    Page after = Shop.after("<table><tr><td>Free delivery</td></tr></table>" + TABLE, CELLS);
    assertThat(mend(parser, Shop.before(TABLE, CELLS), after))
        .isEqualTo(parser.replace("eq(0)", "eq(1)"));
  }

  @Test
  void mendsAPageAboutOneThing() {
    String parser =
        """
        function parse($) {
          return [{ title: $('h1').text(), steps: $('#method li').toArray().map((li) => $(li).text()), photo: $('meta[name=photo]').attr('content') }];
        }\
        """;
    String page =
        "<meta name='photo' content='/p.jpg'><h1>Flatbread</h1><ol id='method'><li>Mix the flour.</li><li>Rest an hour.</li><li>Bake hot.</li></ol>";
    Page after =
        Shop.after(page.replace("'method'", "'steps'").replace("an hour", "overnight"), "");
    assertThat(mend(parser, Shop.before(page, ""), after))
        .isEqualTo(parser.replace("#method", "#steps"));

    Page rebuilt = Shop.after(page.replace("<ol id='method'>", "<div id='Flatbread'><ol>"), "");
    assertThat(sources(Shop.assignment(parser, Shop.before(page, ""), rebuilt))).isEmpty();
  }

  @Test
  void splitsAConstantThatNoLongerServesBothItsUses() {
    String parser =
        "const NAME = 'h3 a';\nfunction parse($) { return $('.book').toArray().map((el) => ({ title: $(el).find(NAME).text(), link: $(el).find(NAME).attr('href') })); }";
    Page after =
        cards(
            CARD.replace(
                "<a href='/b/{id}'>{title}</a></h3>",
                "<a>{title}</a></h3><a class='more' href='/b/{id}'>More</a>"));
    assertChanges(parser, after, "find(NAME).attr", "find('.more').attr");
  }

  @Test
  void readsBothLayoutsWhereTheOldOneIsStillServed() {
    Assignment assignment =
        Shop.assignment(
            PLAIN, Shop.before(LIST, CARD), cards(CARD.replace("'by'", "'writer'")), cards(CARD));
    assertThat(sources(assignment)).containsExactly(PLAIN.replace("\".by\"", "\".by, .writer\""));
  }

  @Test
  void learnsNothingFromWithheldRecords() {
    IntFunction<String> row = n -> n == 5 ? CARD.replace("'book'", "'pick'") : CARD;
    Breakage breakage =
        Shop.assignment(PLAIN, Shop.before(LIST, CARD), Shop.page(LIST, row, 3, 13)).breakage();
    assertThat(sources(new Assignment(breakage, List.of()))).hasSize(1);
    assertThat(
            sources(
                new Assignment(
                    breakage, List.of(new Row(Map.of("title", Value.of("Ninth Wave")))))))
        .isEmpty();
  }

  @Test
  void offersNothingWhereLiteralsAreNotEnough() {
    Page before = Shop.before(LIST, CARD);
    for (Page after :
        List.of(
            cards(CARD.replace("<span class='by'>{author}</span>", "")),
            Shop.after(
                "<script type='application/json'>[{rows}0]</script>", "{\"title\":\"{title}\"},"),
            Shop.page(LIST, _ -> CARD.replace("'book'", "'volume'"), 20, 30))) {
      assertThat(sources(Shop.assignment(PLAIN, before, after))).isEmpty();
    }
  }

  private static Page cards(String row) {
    return Shop.after(LIST, row);
  }

  private static void assertChanges(String parser, Page after, String... fromAndTo) {
    String expected = parser;
    for (int i = 0; i < fromAndTo.length; i += 2) {
      expected = expected.replace(fromAndTo[i], fromAndTo[i + 1]);
    }
    assertThat(mend(parser, Shop.before(LIST, CARD), after)).isEqualTo(expected);
  }

  private static void assertReadsAsBefore(String parser, Page after) {
    String mended = mend(parser, Shop.before(LIST, CARD), after);
    assertThat(Shop.run(new Parser(mended), after))
        .as(mended)
        .isEqualTo(Shop.run(new Parser(parser), cards(CARD)));
  }

  private static String mend(String parser, Page before, Page after) {
    List<String> sources = sources(Shop.assignment(parser, before, after));
    assertThat(sources).hasSize(1);
    return sources.getFirst();
  }

  private static List<String> sources(Assignment assignment) {
    return Retargeter.candidates(assignment).finish(Shop.SANDBOX).stream()
        .map(candidate -> candidate.parser().source())
        .toList();
  }
}
