package dev.patchwright.dom;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CssTest {
  private static final Document PAGE =
      Html.parse(
          """
          <ul id=u><li id=a class="Job x">One</li><li id=b class=job rel=Next> </li></ul>
          <ol id=o><li id=c data-k="x y"></li><template id=t><li id=d></li></template></ol>\
          """);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          .job -> b
          [rel=next] -> b
          [data-k~=y] -> c
          [data-k~=.] -> ``
          li:contains("One") -> a
          li:contains(one) -> ``
          li:eq(2) -> c
          li:last, li:first -> a d
          li:empty -> c d
          ol li -> c
          :has(> .x) > :not(:first-child) -> b
          li:nth-last-child(2n) -> a c
          .x ~ li -> b
          """)
  void selectsWhatCheerioSelects(String selector, String ids) {
    assertThat(Css.select(PAGE, selector).stream().map(Element::id).collect(joining(" ")))
        .isEqualTo(ids);
  }

  @Test
  void searchesBelowAnElementAndNotAbove() {
    Element list = Css.select(PAGE, "ul").getFirst();

    assertThat(Css.select(list, "ul, body li")).isEmpty();
    assertThat(Css.select(list, "> li, ul li")).hasSize(2);
    assertThat(Css.of("body > ul").is(list)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a[", "a,", "a >> b", "a::before", "a:not(b", "a:visible", "a:nth-child(x)", "a)"})
  void refusesWhatIsNoSelector(String selector) {
    assertThatThrownBy(() -> Css.select(PAGE, selector)).isInstanceOf(BadSelector.class);
  }

  @Property(seed = "1", tries = 300)
  void anyTextCanBeEscaped(@ForAll long seed) {
    String alphabet = "a1f-:/ \n\"'\\()[]é\u00A0\u00A9";
    String text =
        new Random(seed)
            .ints(5, 0, alphabet.length())
            .mapToObj(i -> alphabet.substring(i, i + 1))
            .collect(joining());
    Element element = Html.parse("").body().appendElement("p").attr("id", text).appendText(text);

    assertThat(Css.of("#" + Css.identifier(text)).is(element)).isTrue();
    assertThat(
            Css.of("[id=" + Css.string(text) + "]:contains(" + Css.string(text) + ")").is(element))
        .isTrue();
  }
}
