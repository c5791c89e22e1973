package dev.patchwright.dom;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      textBlock =
          """
          <p>a<noscript><b>&amp;</b></noscript> -> a<b>&amp;</b>
          <p> a&nbsp;<br>b&shy; </p>. -> ' a\u00A0b\u00AD .'
          <p>a<script>1 < 2</script><!-- b --> -> a1 < 2
          <table><tr><td>cell</td>stray</table> -> straycell
          a</x>b</x>c -> abc
          """)
  void textIsRaw(String html, String text) {
    assertThat(Html.text(Html.parse(html))).isEqualTo(text);
  }

  @Test
  void tellsAnEmptyAttributeFromAMissingOne() {
    Element link = Css.select(Html.parse("<a HREF>"), "a").getFirst();

    assertThat(Html.attr(link, "href")).isEmpty();
    assertThat(Html.attr(link, "title")).isNull();
  }

  @Test
  void numbersElementsFromTheDocument() {
    Document page = Html.parse("<table><tr><td>");

    assertThat(Html.elements(page))
        .map(Element::nodeName)
        .containsExactly("#document", "html", "head", "body", "table", "tbody", "tr", "td");
    assertThat(Html.ordinals(page)).containsEntry(page, 0).containsEntry(page.body(), 3);
  }

  @ParameterizedTest
  @CsvSource({
    "€, windows-1252, ISO-8859-1, ''",
    "日本, Shift_JIS, , <meta charset=shift_jis>",
    "é, UTF-8, UTF-8, <meta charset=koi8-r>",
    "é, UTF-8, no such name, ''",
    "é, UTF-16, UTF-8, ''"
  })
  void decodesByMarkThenHeaderThenMetaTag(
      String text, Charset written, String header, String meta) {
    assertThat(Html.text(Html.parse((meta + text).getBytes(written), header))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<div>", "<x-y>", "<b>", "<table><td>", "<svg>", "<ul><li>", "<template>"})
  void keepsTheTextOfAnyDepthInAShallowTree(String opening) {
    Document page = Html.parse((opening + "x").repeat(20_000));

    assertThat(Html.text(page)).hasSize(20_000);
    assertThat(Html.elements(page).getLast().parents()).hasSizeLessThan(520);
    assertThat(Markup.outer(page)).endsWith("</html>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<pre>\n\na&#13;</pre><textarea>\n\n&lt;</textarea>",
        "<!DOCTYPE HTML PUBLIC \"-//W3C//DTD HTML 4.01 Transitional//EN\"><p><table></table>",
        "<noscript><img alt='&amp;'></noscript><a title='\"&amp;lt;'>&amp;lt;</a>",
        "<svg viewBox=1><use xlink:href=a /><style>a &lt; b</style></svg>"
      })
  void losslessMarkupParsesBackTheSame(String html) {
    Document page = Html.parse(html);

    Document again = Html.parse(Markup.lossless(page));

    assertThat(Markup.outer(again)).isEqualTo(Markup.outer(page));
    assertThat(Html.text(again)).isEqualTo(Html.text(page));
  }
}
