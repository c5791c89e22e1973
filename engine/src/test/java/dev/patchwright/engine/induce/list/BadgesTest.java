package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.records.Row;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No example has a badge; the last row has. */
class BadgesTest {
  private static final List<Row> FAIRS =
      Fairs.rows(
          """
          name | town
          Spring Book Fair | Ludlow
          Maps and Prints | Kendal
          Paper Day | New Mills
          Poetry Market | Whitby
          Comic Mart | Truro
          """);
  private static final String ROW = "<li><h3>{name}</h3> <span>{town}</span></li>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<li><h3>{name} <span class=badge>Editor's pick</span></h3> <span>{town}</span></li>",
        "<li><h3><b>Featured</b> {name}</h3> <span>{town}</span></li>",
        "<li><h3>{name}</h3> <span class=x7>Featured</span> <span>{town}</span></li>",
        "<li><span>Featured</span> <h3>{name}</h3> <span>{town}</span></li>",
        "<li><h3>{name}</h3> <span>{town}<sup class=ribbon>Neu</sup></span></li>"
      })
  void aBadgeIsNoValueNorPartOfOne(String badged) {
    Fairs.assertLearns(list(FAIRS, 4, badged), 3, FAIRS);
  }

  @Test
  void aLabelInAnyLanguageIsToldByItsRepeating() {
    Fairs.assertLearns(
        list(FAIRS, 3, ROW.replace("</h3>", " <span class=hl>Empfohlen</span></h3>")), 3, FAIRS);
  }

  @Test
  void aBadgeIsFoundWhereAnExampleHasAnOptionalPartWithItsTag() {
    String html =
        list(FAIRS, 4, ROW.replace("<span>", "<span class=pill>Free entry</span> <span>"))
            .replace("Ludlow</span>", "Ludlow</span> <span class=note>Indoors</span>");

    Fairs.assertLearns(html, 3, FAIRS);
  }

  @Test
  void aLabelInPlaceOfTheExamplesOwnIsTheValue() {
    List<Row> rows =
        Fairs.rows(
            """
            name | state
            Spring Book Fair | Open
            Maps and Prints | Closed
            Paper Day | New
            Comic Mart | New
            """);

    Fairs.assertLearns(
        "<ul>"
            + Fairs.each(
                rows,
                "<li><h3>{name}</h3> <span class={state}>{state}</span> <span>Details</span></li>")
            + "</ul>",
        2,
        rows);
  }

  @Test
  void oneBadgeInALongListIsFound() {
    List<Row> many =
        Fairs.rows(
            IntStream.range(0, 200)
                .mapToObj(n -> "Fair %d | Town %d".formatted(100 + n, 500 + n))
                .collect(joining("\n", "name | town\n", "")));
    String html =
        "<ul>"
            + Fairs.each(many, ROW).replace("Fair 211<", "Fair 211 <em class=tag>Hot</em><")
            + "</ul>";

    Fairs.assertLearns(html, 3, many);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<li><h3>{name}</h3> <span><span class=badge>{town}</span></span></li>",
        "<li><h3><span class=hit>Comic</span> Mart</h3> <span>{town}</span></li>"
      })
  void aValueInNewMarkupIsKeptWhole(String marked) {
    Fairs.assertLearns(list(FAIRS, 4, marked), 3, FAIRS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<span class=caps>New</span> Forest", "<a href=/nf>New <b>Forest</b></a>"})
  void typesettingAndTheFirstWordOfAPhraseAreNoBadges(String start) {
    List<Row> rows =
        Stream.concat(
                FAIRS.stream(), Fairs.rows("name | town\nNew Forest Fair | Lyndhurst").stream())
            .toList();

    Fairs.assertLearns(list(rows, 6, ROW).replace("New Forest", start), 3, rows);
  }

  private static String list(List<Row> rows, int plain, String other) {
    return "<ul>"
        + Fairs.each(rows.subList(0, plain), ROW)
        + Fairs.each(rows.subList(plain, rows.size()), other)
        + "</ul>";
  }
}
