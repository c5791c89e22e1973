package dev.patchwright.engine.locate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlotsTest {
  @ParameterizedTest
  @CsvSource({
    "text-sm line-through, true",
    "text-decoration-line-through, true",
    "a-text-strike, true",
    "hover:line-through, false",
    "strike-news, false"
  })
  void aWholeClassStrikesTextOut(String classes, boolean struck) {
    IndexedPage page = IndexedPageTest.page("<p class='%s'><b>£120</b></p>".formatted(classes));

    assertThat(page.find("£120").getFirst().struck()).isEqualTo(struck);
  }

  @Test
  void anArrayOfArraysInAScriptIsData() {
    IndexedPage page =
        IndexedPageTest.page(
            "<script>var rows = [['Apple Day', 41], ['Moth Night', 22]];</script>");

    assertThat(page.find("Moth Night"))
        .singleElement()
        .extracting(place -> Region.around(place).lineage())
        .isEqualTo("[][]");
  }
}
