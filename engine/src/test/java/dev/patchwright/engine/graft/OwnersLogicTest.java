package dev.patchwright.engine.graft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.induce.Inducer;
import dev.patchwright.engine.proof.Verifier;
import dev.patchwright.engine.proof.Withholding;
import dev.patchwright.engine.retarget.Retargeter;
import dev.patchwright.engine.retarget.Shop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole repairs of hand-written parsers: real patchers, and the real verifier. */
class OwnersLogicTest {
  private static final String LIST = "<ul>{rows}</ul>";
  private static final String CARD =
      "<li class='book'><h3><a href='/b/{id}'>{title}</a></h3><span class='by'>{author}</span>"
          + "<span class='cost'>€{price}</span><span class='out'>{month}/{day}/2026</span></li>";
  private static final Page RENAMED =
      Shop.after(LIST, CARD.replace("'book'", "'volume'").replace("'by'", "'writer'"));
  private static final Page TABLE =
      Shop.after(
          "<table><thead><tr><th>Out</th><th>Book</th><th>By</th><th>Price</th></tr></thead>{rows}</table>",
          "<tr><td>{day} {monthName} 2026</td><td><a href='/b/{id}'>{title}</a></td><td>{author}</td><td>€{price}</td></tr>");
  private static final Page JSON =
      Shop.after(
          "<script type='application/json' id='state'>{\"books\": [{rows}]}</script>",
          "{\"name\":\"{title}\",\"path\":\"/b/{id}\",\"by\":\"{author}\",\"cost\":{price},\"date\":\"2026-{month}-{day}\"},");

  private static final String COMPUTING =
      """
      const slug = (text) => text.toLowerCase().replaceAll(' ', '-');

      function parse($, page) {
        return $('.book').toArray().map((element) => {
          const row = $(element);
          const title = row.find('h3').text();
          const price = Number(row.find('.cost').text().slice(1));
          const published = row.find('.out').text().replace(/(..).(..).(.*)/, '$3-$1-$2');
          return { id: slug(title), title, author: row.find('.by').text(), price, withTax: price * 2, published, shop: 'example' };
        }).filter((book) => book.price > 20).slice(0, 8);
      }
      """;
  private static final String LOOKING_UP =
      """
      const COUNTRY = { Okafor: 'NG', Lindqvist: 'SE', Marchetti: 'IT', Haddad: 'LB' };

      function parse($, page) {
        const books = [];
        $('.book').each((_, element) => {
          const author = $(element).find('.by').text();
          if (author === 'Tanaka') return; // sold elsewhere
          books.push({
            title: $(element).find('h3').text(),
            link: new URL($(element).find('a').attr('href'), page.url).href,
            country: COUNTRY[author],
          });
        });
        return books;
      }
      """;

  static Stream<Arguments> ownersAndRedesigns() {
    Page json = JSON.withHtml(JSON.body().utf8().replace(",]", "]"));
    return Stream.of(Named.of("computing", COMPUTING), Named.of("looking up", LOOKING_UP))
        .flatMap(owners ->
            Stream.of(
                    Named.of("renamed", RENAMED), Named.of("table", TABLE), Named.of("JSON", json))
                .map(after -> Arguments.of(owners, after)));
  }

  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("ownersAndRedesigns")
  void theProvenPatchGivesWhatTheOwnersParserWouldHave(String owners, Page after) {
    Breakage breakage = Shop.assignment(owners, Shop.before(LIST, CARD), after).breakage();
    Assignment assignment = Withholding.assign(breakage);
    List<String> refusals = new ArrayList<>();
    Optional<Parser> patch =
        Stream.of(Retargeter.candidates(assignment), Inducer.candidates(assignment))
            .flatMap(candidates -> candidates.finish(Shop.SANDBOX).stream())
            .map(Candidate::parser)
            .filter(parser -> {
              Proof proof = Verifier.verify(breakage, parser).finish(Shop.SANDBOX).proof();
              refusals.add(parser.source() + proof.summary());
              return proof.verdict() == Verdict.PROVEN;
            })
            .findFirst();
    assertThat(patch).as("%s", refusals).isPresent();
    assertThat(Shop.run(patch.get(), after))
        .as(patch.get().source())
        .isEqualTo(Shop.run(new Parser(owners), Shop.after(LIST, CARD)));
    assertThat(patch.get().source()).startsWith(owners.lines().findFirst().orElseThrow());
  }
}
