package dev.patchwright.engine.induce.list;

import static dev.patchwright.engine.induce.list.Fairs.URL;
import static dev.patchwright.engine.induce.list.Fairs.assertLearns;
import static dev.patchwright.engine.induce.list.Fairs.each;
import static dev.patchwright.engine.induce.list.Fairs.learn;
import static dev.patchwright.engine.induce.list.Fairs.page;
import static dev.patchwright.engine.induce.list.Fairs.rows;
import static dev.patchwright.engine.induce.list.Fairs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowShapesTest {
  private static final List<Row> FAIRS =
      rows(
          """
          name | town | stalls
          Apple Day | Ledbury | 40
          Book Barn | Hay | 125
          Clock Swap | Ripon | 18
          Delft Market | Rye | 64
          Eel Feast | Ely | 33
          """);
  private static final List<Row> DAYS =
      rows(
          """
          day | name | town
          2027-05-01 | Apple Day | Ledbury
          2027-05-01 | Book Barn | Hay
          2027-05-08 | Clock Swap | Ripon
          2027-05-08 | Delft Market | Rye
          2027-05-15 | Eel Feast | Ely
          """);
  private static final String CELLS = "<tr><td>{name}<td>{town}<td>{stalls}";

  @Test
  void twoCardsGiveAShortParserForAll() {
    String cards =
        each(
            FAIRS,
            "<li class='fair css-1x9k2'><h3>{name}</h3><p class=town>{town}</p><b class=stalls>{stalls}</b>");

    assertThat(assertLearns("<ul><li>Home<li>About</ul><ul>" + cards + "</ul>", 2, FAIRS).source())
        .isEqualTo(
            """
            function parse($, page) {
              return $('.fair').toArray().map((element) => {
                const row = $(element);
                return {
                  name: text(row.find('h3')),
                  town: text(row.find('.town')),
                  stalls: text(row.find('.stalls')),
                };
              });
            }

            function text(nodes) {
              return nodes.first().text().replace(/\\s+/g, ' ').trim();
            }
            """);
  }

  @Test
  void columnsAreFoundByTheirHeaderAndOutliveAShuffle() {
    Parser parser =
        assertLearns("<table><tr><th>Fair<th>Town<th>Stalls" + each(FAIRS, CELLS), 2, FAIRS);

    String shuffled =
        "<table><tr><th>Stalls<th>New<th>Fair<th>Town"
            + each(FAIRS, "<tr><td>{stalls}<td>-<td>{name}<td>{town}");
    assertThat(run(parser, page(shuffled))).isEqualTo(FAIRS);
  }

  @Test
  void rowsMayBeRunsOfSiblings() {
    assertLearns(
        "<dl>" + each(FAIRS, "<dt>{name}</dt><dd>{town}</dd><dd>{stalls} stalls</dd>"), 2, FAIRS);
  }

  @Test
  void aRecordMayTakeTwoTableRows() {
    assertLearns(
        "<table>"
            + each(
                FAIRS, "<tr><td><a href=#>{name}</a><tr><td><i>{town}</i> <span>{stalls}</span>"),
        3,
        FAIRS);
  }

  @Test
  void aRunWithNoValueDoesNotTakeTheNextRecords() {
    List<Row> rows =
        rows("name|note\nApple Day|Free entry\nBook Barn|\nClock Swap|Indoors\nEel Feast|");
    assertLearns(
        "<main><h3>Apple Day</h3><p>Free entry</p><h3>Book Barn</h3><h3>Clock Swap</h3><p>Indoors</p><h3>Eel Feast</h3>",
        3,
        rows);
  }

  @Test
  void rowsMayBeSpreadOverTables() {
    String html =
        "<table>"
            + each(FAIRS.subList(0, 2), CELLS)
            + "</table><p>More</p><table>"
            + each(FAIRS.subList(2, 5), CELLS);
    assertLearns(html, 3, FAIRS);
  }

  @Test
  void examplesFromOneListLeaveItsTwinOut() {
    String html =
        "<h2>Coming</h2><table>"
            + each(FAIRS.subList(0, 3), CELLS)
            + "</table><h2>Past</h2><table>"
            + each(FAIRS.subList(3, 5), CELLS);
    assertLearns(html, 2, FAIRS.subList(0, 3));
  }

  @Test
  void theBandsOfAGridAreOneList() {
    String card = "<div class=card><h3>{name}</h3><p>{town}</p><b>{stalls}</b></div>";
    assertLearns(
        "<main><div class=band>"
            + each(FAIRS.subList(0, 3), card)
            + "</div><div class=band>"
            + each(FAIRS.subList(3, 5), card),
        2,
        FAIRS);
  }

  @Test
  void aGroupsHeadingHoldsAFieldOfItsRows() {
    String html =
        """
        <h2>1 May 2027</h2><ul><li><b>Apple Day</b> in <i>Ledbury</i><li><b>Book Barn</b> in <i>Hay</i></ul>
        <h2>8 May 2027</h2><ul><li><b>Clock Swap</b> in <i>Ripon</i><li><b>Delft Market</b> in <i>Rye</i></ul>
        <h2>15 May 2027</h2><ul><li><b>Eel Feast</b> in <i>Ely</i></ul>
        """;
    assertLearns(html, 2, DAYS);
    assertThat(learn(html, List.of(DAYS.get(0), DAYS.get(2), DAYS.get(4))).records())
        .isEqualTo(DAYS);
  }

  @Test
  void aHeadingMayBeARowOfTheSameTable() {
    assertLearns(
        """
        <table><tr><td colspan=2>1 May 2027<tr><td>Apple Day<td>Ledbury<tr><td>Book Barn<td>Hay
        <tr><td colspan=2>8 May 2027<tr><td>Clock Swap<td>Ripon<tr><td>Delft Market<td>Rye
        <tr><td colspan=2>15 May 2027<tr><td>Eel Feast<td>Ely
        """,
        3,
        DAYS);
  }

  @Test
  void aCellMaySpanRows() {
    assertLearns(
        """
        <table><tr><th>Day<th>Fair<th>Town
        <tr><td rowspan=2>2027-05-01<td>Apple Day<td>Ledbury<tr><td>Book Barn<td>Hay
        <tr><td rowspan=2>2027-05-08<td>Clock Swap<td>Ripon<tr><td>Delft Market<td>Rye
        <tr><td>2027-05-15<td>Eel Feast<td>Ely
        """,
        3,
        DAYS);
  }

  @Test
  void cellsMaySpanRowsInAnyColumn() {
    assertLearns(
        """
        <table><tr><th>Fair<th>Day<th>Town
        <tr><td>Apple Day<td rowspan=2>2027-05-01<td>Ledbury<tr><td>Book Barn<td>Hay
        <tr><td>Clock Swap<td rowspan=2>2027-05-08<td>Ripon<tr><td>Delft Market<td>Rye
        <tr><td>Eel Feast<td>2027-05-15<td>Ely
        """,
        3,
        DAYS);
  }

  @Test
  void aBlankCellMayMeanTheSameAsAbove() {
    assertLearns(
        """
        <table><tr><td>1 May 2027<td>Apple Day<td>Ledbury<tr><td><td>Book Barn<td>Hay
        <tr><td>8 May 2027<td>Clock Swap<td>Ripon<tr><td><td>Delft Market<td>Rye
        <tr><td>15 May 2027<td>Eel Feast<td>Ely
        """,
        3,
        DAYS);
  }

  @Test
  void rowsMayBeLinesWithNoElementOfTheirOwn() {
    List<Row> rows = FAIRS.stream().map(row -> row.only(List.of("name", "town"))).toList();
    assertLearns("<p>" + each(rows, "<a href=#>{name}</a> - {town}<br>"), 3, rows);
  }

  @Test
  void oneElementMayHoldTwoRecordsThatShareValues() {
    List<Row> rows =
        rows(
            "name|file\nApple Day|%1$sa.pdf\nApple Day|%1$sb.pdf\nBook Barn|%1$sc.pdf\nEel Feast|%1$sd.pdf"
                .formatted(URL));
    assertLearns(
        """
        <table><tr><td>Apple Day<td><a href=a.pdf>Map</a> <a href=b.pdf>Rules</a>
        <tr><td>Book Barn<td><a href=c.pdf>Map</a><tr><td>Eel Feast<td><a href=d.pdf>Map</a>
        """,
        4,
        rows);
  }

  @Test
  void aWholeListOfExamplesKeepsOtherRowsOut() {
    String card = "<li class='fair %s'><h3>{name}</h3><p>{town}</p><b>{stalls}</b>";
    String html =
        "<ul>"
            + each(FAIRS.subList(0, 4), card.formatted(""))
            + each(FAIRS.subList(4, 5), card.formatted("cancelled"));
    assertLearns(html, 4, FAIRS.subList(0, 4));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"fairs\": [%s]}",
        "[%s]",
        "<script id=__NEXT_DATA__ type=application/json>{\"props\": {\"fairs\": [%s]}}</script>",
        "<script type=application/ld+json>{\"@graph\": [{\"@type\": \"WebSite\"}, %s]}</script>",
        "<script>var a = 1; window.state = {\"fairs\": [%s]}; start({});</script>",
        "<script>start({title: 'It\\'s on', fairs: [%s],});</script>",
        "<div data-props='{\"months\": [{\"fairs\": []}, {\"fairs\": [%s]}]}'></div>"
      })
  void rowsMayBeItemsOfJson(String carrier) {
    String items =
        each(
                FAIRS,
                "{\"title\": \"{name}\", \"place\": {\"town\": \"{town}\"}, \"size\": {stalls}}")
            .replace("\n", ",");
    assertLearns(carrier.formatted(items), 2, FAIRS);
  }

  @Test
  void eachRowMayHaveAScriptOfItsOwn() {
    assertLearns(
        each(
            FAIRS,
            "<script type=application/ld+json>{\"name\": \"{name}\", \"town\": \"{town}\", \"size\": {stalls}}</script>"),
        2,
        FAIRS);
  }

  @Test
  void itemsOfJsonMayBeKeptByTheirId() {
    String items =
        each(
                FAIRS,
                "\"f{stalls}\": {\"name\": \"{name}\", \"town\": \"{town}\", \"size\": {stalls}}")
            .replace("\n", ",");
    assertLearns("<script>window.cache = {\"byId\": {" + items + "}}</script>", 2, FAIRS);
  }
}
