package dev.patchwright.engine.drift;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RepeatedLinkTest {
  private static final String PARSER =
      """
      function parse($, page) {
        return $('li').toArray().map((e) => ({
          name: $(e).find('b').text(),
          url: new URL($(e).find('a').attr('href'), page.url).href,
        }));
      }
      """;
  private static final String OWN = "<a href=/manuals/#.pdf>Manual</a>";
  private static final String COMMON = "<a href=/manuals/99.pdf>Manual</a>";

  private static String list(int from, String lastLinks) {
    return IntStream.range(from, from + 12)
        .mapToObj(n ->
            ("<li><b>Lamp model #</b> " + (n < from + 8 ? OWN : lastLinks)).replace("#", "" + n))
        .collect(joining("", "<ul>", "</ul>"));
  }

  @Test
  void aLeftoverLinkBeforeEachRowsOwnIsDrift() {
    Judgement judgement = Checks.judge(PARSER, list(100, OWN), list(200, COMMON + OWN));

    assertThat(judgement.outcome()).isEqualTo(Outcome.DRIFTED);
    assertThat(judgement.findings().getFirst().sentence()).contains("the same one for 4 rows");
  }

  @Test
  void rowsMayShareADocument() {
    assertThat(Checks.judge(PARSER, list(100, OWN), list(200, COMMON)).outcome())
        .isEqualTo(Outcome.HEALTHY);
  }
}
