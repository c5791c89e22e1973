package dev.patchwright.engine.induce.list;

import static dev.patchwright.engine.induce.list.Fairs.assertLearns;
import static dev.patchwright.engine.induce.list.Fairs.each;
import static dev.patchwright.engine.induce.list.Fairs.page;
import static dev.patchwright.engine.induce.list.Fairs.rows;
import static dev.patchwright.engine.induce.list.Fairs.run;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.sandbox.Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddSitesTest {
  private static final List<Row> FAIRS =
      rows(
          """
          name | town | day | id
          Apple Day | Ledbury | 2027-04-03 | a71
          Book Barn | Hay | 2027-04-14 | b82
          Clock Swap | Ripon | 2027-04-14 | c93
          Delft Market | Rye | 2027-05-06 | d14
          Eel Feast | Ely | 2027-05-06 | e25
          Fern Show | Bath | 2027-05-06 | f36
          """);
  private static final String CARD =
      "<div class=card><h3>{name}</h3><p class=town>{town}</p><time>{day}</time><b>{id}</b></div>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<li><h3>{name}</h3><b>{id}</b><script type=application/ld+json>{\"startDate\": \"{day}\", \"location\": {\"name\": \"{town}\"}}</script>",
        "<li data-fair='{\"day\": \"{day}\", \"town\": \"{town}\"}'><h3>{name}</h3><b>{id}</b>"
      })
  void aRowMayCarrySomeFieldsAsJson(String row) {
    Parser parser = assertLearns(each(FAIRS, row), 3, FAIRS);

    String damaged = each(FAIRS, row).replace("\"Bath\"", "Bath");
    assertThat(run(parser, page(damaged))).hasSize(6).startsWith(FAIRS.getFirst());
  }

  @Test
  void anItemOfJsonTakesAFieldFromItsGroup() {
    String days =
        Stream.of(FAIRS.subList(0, 1), FAIRS.subList(1, 3), FAIRS.subList(3, 6))
            .map(day ->
                each(day.subList(0, 1), "{'day': '{day}', 'fairs': [")
                    + each(day, "{'name': '{name}', 'town': '{town}', 'id': '{id}'}")
                        .replace('\n', ',')
                    + "]}")
            .collect(joining(",", "{'days': [", "]}"));

    assertLearns(
        "<script type=application/json>" + days.replace('\'', '"') + "</script>", 3, FAIRS);
  }

  @Test
  void aFeaturedRowMayBeBuiltOtherwise() {
    String hero =
        "<section class=hero><h2>{name}</h2><div><p class=town>{town}</p><time>{day}</time><b>{id}</b></div></section>";

    assertLearns(
        each(FAIRS.subList(0, 1), hero) + "<div>" + each(FAIRS.subList(1, 6), CARD), 3, FAIRS);
  }

  @Test
  void tablesMayOrderTheirColumnsDifferently() {
    String first =
        "<table><tr><th>Fair<th>Town<th>Day<th>Code"
            + each(FAIRS.subList(0, 2), "<tr><td>{name}<td>{town}<td>{day}<td>{id}");
    String second =
        "<table><tr><th>Town<th>Code<th>Fair<th>Day"
            + each(FAIRS.subList(2, 6), "<tr><td>{town}<td>{id}<td>{name}<td>{day}");

    assertLearns(first + "</table>" + second, 3, FAIRS);
  }

  @Test
  void aCarouselsClonesAreNoRows() {
    String clone = CARD.replace("class=card", "class='card slick-cloned'");

    assertLearns(
        each(FAIRS.subList(5, 6), clone) + each(FAIRS, CARD) + each(FAIRS.subList(0, 1), clone),
        3,
        FAIRS);
  }

  @Test
  void aTemplateThatAScriptFillsInIsNoRow() {
    String template =
        "<div class=card><h3>{{name}}</h3><p class=town>{{town}}</p><time></time><b>{{id}}</b></div>";

    assertLearns(each(FAIRS, CARD) + template, 3, FAIRS);
  }

  @Test
  void linksFollowThePagesBase() {
    String list = each(FAIRS, "<li><a href={id}>{name}</a>");
    Parser parser = assertLearns("<base href=/f/>" + list, 2, linked("https://fairs.example/f/"));

    assertThat(run(parser, page("<base href=/fairs/>" + list)))
        .isEqualTo(linked("https://fairs.example/fairs/"));
  }

  @Test
  void linksOfEveryFormKeepTheirSpaces() {
    assertLearns(
        """
        <li><a href="a b.pdf">Apple Day</a><li><a href="../c d.pdf">Book Barn</a>
        <li><a href="/e f.pdf">Clock Swap</a><li><a href="//files.example/g h.pdf">Delft Market</a>
        <li><a href="http://old.example/i j.pdf">Eel Feast</a><li><a href="?k">Fern Show</a>
        """,
        2,
        rows(
            """
            name | link
            Apple Day | https://fairs.example/events/a b.pdf
            Book Barn | https://fairs.example/c d.pdf
            Clock Swap | https://fairs.example/e f.pdf
            Delft Market | https://files.example/g h.pdf
            Eel Feast | http://old.example/i j.pdf
            Fern Show | https://fairs.example/events/?k
            """));
  }

  @Test
  void aCutBetweenFixedTextsNeedsNoPattern() {
    List<Row> towns = FAIRS.stream().map(row -> row.only(List.of("name", "town"))).toList();
    Parser parser =
        assertLearns(each(FAIRS, "<li><h3>{name}</h3><p>Held at: {town} ({id})</p>"), 2, towns);

    assertThat(parser.source()).contains("town: upTo(after(", "'Held at:'), ' ('),");
  }

  @Test
  void aRowWithTwoFilesGivesTwoRecords() {
    String link = "<a href=/p/{id}.pdf><img src=pdf.png></a>";
    List<Row> all = new ArrayList<>();
    StringBuilder html = new StringBuilder("<table>");
    for (int i = 0; i < FAIRS.size(); i++) {
      Row fair = FAIRS.get(i);
      html.append(each(List.of(fair), "<tr><td class=name>{name}<td class=town>{town}<td>"));
      for (String id : i % 3 == 1 ? List.of("plan" + i, "list" + i) : List.of("plan" + i)) {
        html.append(link.replace("{id}", id));
        all.add(
            fair.only(List.of("name", "town"))
                .with("file", Value.of("https://fairs.example/p/" + id + ".pdf")));
      }
    }

    assertLearns(html.toString(), 3, all);
  }

  private static List<Row> linked(String folder) {
    return FAIRS.stream()
        .map(
            row -> row.only(List.of("name")).with("link", Value.of(folder + row.get("id").plain())))
        .toList();
  }
}
