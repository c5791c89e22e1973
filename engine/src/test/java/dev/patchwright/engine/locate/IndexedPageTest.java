package dev.patchwright.engine.locate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.locate.Place.Spelling;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndexedPageTest {
  static IndexedPage page(String html) {
    return IndexedPage.of(
        Page.of("https://example.org/jobs/", Instant.parse("2026-03-10T12:00:00Z"), html));
  }

  private static List<String> found(String html, String value) {
    return page(html).find(value).stream()
        .map(place -> place.spelling() + " " + where(place.slot()) + " " + place.written())
        .toList();
  }

  private static String where(Slot slot) {
    return switch (slot) {
      case Slot.Text text -> text.element().tagName();
      case Slot.OwnText own -> "own:" + own.element().tagName();
      case Slot.Attribute attribute -> "@" + attribute.name();
      case Slot.JsonLeaf leaf -> leaf.spot().source().name() + leaf.spot().path();
    };
  }

  @Test
  void findsTextAtTheInnermostElementThatHoldsIt() {
    assertThat(
            found(
                "<div><h2> Data\n <b>Engineer</b></h2><p>Hiring: DATA engineer</p></div>",
                "Data Engineer"))
        .containsExactly("EXACT h2 Data Engineer", "FOLDED p DATA engineer");
  }

  @Test
  void findsOwnTextAroundABadge() {
    assertThat(found("<h2>Data <i>New</i> Engineer</h2>", "Data Engineer"))
        .containsExactly("EXACT own:h2 Data Engineer");
  }

  @Test
  void findsNeitherPartsOfWordsNorDigitsOfNeighbouringCells() {
    assertThat(found("<p>party</p>", "art")).isEmpty();
    assertThat(found("<table><tr><td>1<td>2<td>x</table>", "12")).isEmpty();
    assertThat(found("<p>東京都の天気</p>", "天気")).containsExactly("EXACT p 天気");
  }

  @Test
  void findsAddressesHoweverTheyAreWritten() {
    String html =
        "<a href='../a.png'></a><img data-src='/a.png' srcset='/b.png 1x, /a.png 2x'><i style='background:url(/a.png)'></i>";
    assertThat(found(html, "https://example.org/a.png"))
        .containsExactly(
            "LINK @href ../a.png",
            "LINK @data-src /a.png",
            "LINK @srcset /a.png",
            "LINK @style /a.png");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7 March 2026",
        "Mar. 7th, 2026",
        "07.03.2026",
        "3/7/26",
        "7. März 2026",
        "7 de marzo de 2026",
        "7 марта 2026",
        "2026年3月7日",
        "7 Mar",
        "3 days ago",
        "vor 3 Tagen",
        "07-Mar-26",
        "2026-03-07T23:10:00+01:00"
      })
  void findsADateInOtherSpellings(String written) {
    assertThat(found("<p>(" + written + ")</p><p>8 March 2026</p>", "2026-03-07"))
        .anyMatch(place -> place.equals("DATE p " + written));
  }

  @Test
  void findsADateThatIsSplitOverElements() {
    assertThat(found("<p>5</p><time><b>7</b><i>Mar</i><u>2026</u></time>", "2026-03-07"))
        .containsExactly("DATE time 7Mar2026");
  }

  @Test
  void tellsMomentsOfOneDayApart() {
    String html = "<meta content='2026-03-07T10:00:00+01:00'><meta name='2026-03-07T15:00:00Z'>";
    assertThat(found(html, "2026-03-07T09:00:00.000Z"))
        .containsExactly("DATE @content 2026-03-07T10:00:00+01:00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"120,000", "120.000", "120 000", "120’000", "120k", "1,20,000", "120.000,00"})
  void findsANumberInOtherSpellings(String written) {
    assertThat(found("<p>€" + written + " a year</p>", "120000"))
        .containsExactly("NUMBER p " + written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <script type="application/ld+json">{"@graph":[{"name":"Fish & Chips"}]}</script> | EXACT .@graph[0].name Fish & Chips
          <script>var a=1; window.state = {menu: [{name: 'Fish & Chips'}]}; go()</script> | EXACT window.state.menu[0].name Fish & Chips
          <script>x = JSON.parse("{\\"the name\\":\\"Fish & Chips\\"}")</script> | EXACT x.the name Fish & Chips
          <div data-props='{"name":"<b>Fish</b> &amp;amp; Chips"}'></div> | MARKUP data-props.name <b>Fish</b> &amp; Chips
          """)
  void findsValuesInEmbeddedJson(String html, String place) {
    assertThat(found(html, "Fish & Chips")).containsExactly(place);
  }

  @Test
  void readsAPageThatIsJson() {
    assertThat(found("[{\"name\":\"Cod\"}]", "Cod")).contains("EXACT [0].name Cod");
  }

  @Test
  void findsAnEditedValueAsNear() {
    List<Place> near =
        page("<p>Office Manager</p><p>Senior Platform Engineer (remote)</p>")
            .findNear("Senior Platform Engineers");
    assertThat(near)
        .extracting(Place::written, Place::spelling)
        .first()
        .isEqualTo(
            org.assertj.core.groups.Tuple.tuple(
                "Senior Platform Engineer (remote)", Spelling.NEAR));
  }

  @Property(tries = 200, seed = "1")
  void findsEveryRunOfWholeWords(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> words =
        random
            .ints(40, 0, 6)
            .mapToObj(n -> "abcdefghijklmno".substring(n, n + 1 + n * n % 7))
            .toList();
    int start = random.nextInt(35);
    List<String> phrase = words.subList(start, start + 1 + random.nextInt(4));
    long expected =
        IntStream.rangeClosed(0, 40 - phrase.size())
            .filter(i -> words.subList(i, i + phrase.size()).equals(phrase))
            .count();
    assertThat(page("<p>" + String.join(" ", words)).find(String.join(" ", phrase)))
        .filteredOn(place -> place.spelling() == Spelling.EXACT)
        .hasSize((int) expected);
  }
}
