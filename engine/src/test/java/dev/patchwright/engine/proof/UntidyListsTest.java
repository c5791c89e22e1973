package dev.patchwright.engine.proof;

import static dev.patchwright.engine.proof.Shop.assertStopped;
import static dev.patchwright.engine.proof.Shop.assertVerdict;
import static dev.patchwright.engine.proof.Shop.page;
import static dev.patchwright.engine.proof.Shop.run;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lists that people keep by hand. Each is verified against its parser's first records. */
class UntidyListsTest {
  private static final String NOTICES =
      """
      function parse($, page) {
        return $('ROWS').toArray().map((e) => ({
          code: $(e).find('a').first().text(),
          title: $(e).find('i').first().text(),
          url: new URL($(e).find('a').attr('href'), page.url).href,
        }));
      }
      """;
  private static final List<String> TITLES =
      List.of("Road works", "Bin days", "Ferry times", "Pool hours", "Tree felling");

  private static String notice(int n) {
    return "<a href=/files/n%d.pdf>B-%d</a> <i>%s</i>"
        .formatted(700 + n, 1000 + 7 * n, TITLES.get(n % 5));
  }

  private static String each(int from, int to, IntFunction<String> row) {
    return IntStream.range(from, to).mapToObj(row).collect(joining("\n"));
  }

  private static Proof verify(String parser, String html, int known) {
    Page page = page(html);
    return Verifier.verify(new Parser(parser), page, run(parser, page).subList(0, known), Shop.KEY)
        .finish(Shop.SANDBOX)
        .proof();
  }

  @Test
  void datesThatReadBothWaysFollowTheProbe() {
    List<String> days = List.of("10-11", "11-10", "12-12", "05-12", "12-05", "10-20");
    String html =
        each(
            0,
            6,
            n -> "<p><a href=/n/%d>Go</a> <b>%s-2025</b></p>".formatted(700 + n, days.get(n)));
    String parser =
        """
        function parse($, page) {
          return $('p').toArray().map((e) => {
            const [m, d, y] = $(e).find('b').text().split('-');
            return {day: `${y}-${m}-${d}`, url: new URL($(e).find('a').attr('href'), page.url).href};
          });
        }
        """;

    assertVerdict(verify(parser, html, 6), Verdict.PROVEN);
  }

  @Test
  void aDateMayBeReadFromTheAddress() {
    String html =
        each(
            10,
            16,
            n ->
                "<p><a href=/n/202503%d/%d.pdf>Go</a> <b>March %d, 2025</b></p>"
                    .formatted(n, 700 + n, n));
    String parser =
        """
        function parse($, page) {
          return $('p a').toArray().map((e) => {
            const url = new URL($(e).attr('href'), page.url).href;
            return {day: url.match(/(\\d{4})(\\d\\d)(\\d\\d)/).slice(1).join('-'), url};
          });
        }
        """;

    assertVerdict(verify(parser, html, 6), Verdict.PROVEN);
  }

  @Test
  void aWordBesideACodeNeedsConfirming() {
    String html =
        "<ul>"
            + each(0, 12, n -> "<li>" + notice(n))
            + "<li>"
            + notice(12).replace("</a>", " Reissued</a>")
            + "</ul>";
    String parser = NOTICES.replace("ROWS", "li");

    assertStopped(verify(parser, html, 12), Verdict.INCONCLUSIVE, Proof.Name.SAME_SHAPE);
    assertVerdict(verify(parser, html, 13), Verdict.PROVEN);
  }

  @Test
  void rowsWithoutTheUsualWrapperAreMissed() {
    String html =
        "<ul>"
            + each(0, 6, n -> "<li><p class=n>" + notice(n) + "</p>")
            + "</ul><ul><li><font>"
            + notice(6)
            + "</font></ul>";

    assertStopped(
        verify(NOTICES.replace("ROWS", "li:has(p)"), html, 3),
        Verdict.INCONCLUSIVE,
        Proof.Name.COMPLETE);
  }

  @Test
  void theFirstRowOfEachGroupIsNotTheList() {
    String html =
        each(
            0,
            4,
            group -> "<ul>" + each(3 * group, 3 * group + 3, n -> "<li>" + notice(n)) + "</ul>");

    assertThat(verify(NOTICES.replace("ROWS", "ul"), html, 3).verdict())
        .isNotEqualTo(Verdict.PROVEN);
    assertVerdict(verify(NOTICES.replace("ROWS", "li"), html, 3), Verdict.PROVEN);
  }

  @Test
  void aNoteAmongTheRowsIsNoSkippedRowButAnOddRecordIs() {
    String rows = each(0, 6, n -> "<li>" + notice(n)) + "</ul>";
    String parser = NOTICES.replace("ROWS", "li:contains(B-)");

    assertVerdict(
        verify(parser, "<ul><li><a href=/help/>Get a reader</a> <i>It is free</i>" + rows, 3),
        Verdict.PROVEN);
    assertStopped(
        verify(parser, "<ul><li><a href=/files/n9.pdf>Unnumbered</a> <i>Dog fouling</i>" + rows, 3),
        Verdict.REFUTED,
        Proof.Name.COMPLETE);
  }
}
