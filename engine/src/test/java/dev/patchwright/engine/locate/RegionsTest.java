package dev.patchwright.engine.locate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class RegionsTest {
  private static final List<Row> ROWS =
      List.of(row("Baker", "Oslo"), row("Smith", "Oslo"), row("Tailor", "Rome"));

  private static Row row(String title, String city) {
    return new Row(ImmutableMap.of("title", Value.of(title), "city", Value.of(city)));
  }

  private static String rows(String template) {
    return ROWS.stream()
        .map(row -> template.formatted(row.get("title").plain(), row.get("city").plain()))
        .collect(joining());
  }

  private static List<String> regions(String html, List<Row> rows) {
    return Regions.of(IndexedPageTest.page(html), rows).stream()
        .map(region -> region.map(RegionsTest::describe).orElse("none"))
        .toList();
  }

  private static String describe(Region region) {
    return switch (region) {
      case Region.Run run ->
          run.elements().stream()
              .map(element -> element.tagName() + ":" + element.text())
              .collect(joining("+"));
      case Region.InJson json -> json.spot().path();
    };
  }

  @Test
  void aRowIsThePartThatRepeats() {
    assertThat(regions("<ul>" + rows("<li><div><b>%s</b> <i>%s</i></div></li>"), ROWS))
        .containsExactly("li:Baker Oslo", "li:Smith Oslo", "li:Tailor Rome");
  }

  @Test
  void oneKnownRowIsEnough() {
    assertThat(regions("<table>" + rows("<tr><td>%s<td>%s"), ROWS.subList(1, 2)))
        .containsExactly("tr:Smith Oslo");
  }

  @Test
  void aRowMayBeARunOfSiblings() {
    assertThat(regions("<dl>" + rows("<dt>%s<dd>%s"), ROWS))
        .containsExactly("dt:Baker+dd:Oslo", "dt:Smith+dd:Oslo", "dt:Tailor+dd:Rome");
    assertThat(regions("<dl>" + rows("<dt>%2$s<dd>%1$s"), ROWS))
        .first()
        .isEqualTo("dt:Oslo+dd:Baker");
  }

  @Test
  void aRowMayBeAJsonObject() {
    assertThat(
            regions(
                "<script>data = ["
                    + rows("{\"t\":\"%s\",\"at\":{\"city\":\"%s\"}},")
                    + "]</script>",
                ROWS))
        .containsExactly("[0]", "[1]", "[2]");
  }

  @Test
  void aSidebarThatRepeatsARowIsPassedOver() {
    String html =
        "<aside><p><b>Smith</b> <i>Oslo</i></p></aside><ul>" + rows("<li><b>%s</b> <i>%s</i></li>");
    assertThat(regions(html, ROWS)).element(1).isEqualTo("li:Smith Oslo");
  }

  @Test
  void anEditedValueIsNotLookedForInOtherRows() {
    assertThat(
            regions(
                "<ul>" + rows("<li><b>%s</b> <i>%s</i></li>"),
                List.of(row("Baker", "Rome"), ROWS.get(1), ROWS.get(2), row("Cook", "Bern"))))
        .containsExactly("li:Baker Oslo", "li:Smith Oslo", "li:Tailor Rome", "none");
  }

  @Test
  void aHeadingThatRowsShareIsTheRegionOfNone() {
    assertThat(
            regions(
                "<h2>Oslo</h2><ul><li>Baker<li>Smith</ul><h2>Rome</h2><ul><li>Tailor<li>Cook</ul>",
                List.of(ROWS.get(0), ROWS.get(1), ROWS.get(2), row("Cook", "Rome"))))
        .containsExactly("li:Baker", "li:Smith", "li:Tailor", "li:Cook");
  }

  @Test
  void likeRowsAreFoundInOtherTables() {
    String table = "<table class=day>" + rows("<tr><td>%s<td>%s") + "</table>";
    IndexedPage page = IndexedPageTest.page(table + table);
    Region first = Regions.of(page, ROWS).getFirst().orElseThrow();
    assertThat(Regions.likeSiblings(page, first)).hasSize(3);
    assertThat(Regions.likeAnywhere(page, first)).hasSize(6);
  }
}
