package dev.patchwright.engine.drift;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SingleDriftTest {
  static final String PARSER =
      """
      function parse($) {
        return [{
          title: $('h1').first().text(),
          author: $('.by').text(),
          image: $('.photo img').attr('src'),
          steps: $('.step').toArray().map((step) => $(step).text()),
          site: 'kitchen',
        }];
      }
      """;

  static final String SOUP =
      recipe(
          "Leek and Barley Soup",
          "Ida Brandt",
          "soup",
          "Sweat the leeks in butter until they are soft.",
          "Add the barley and the stock, and simmer.",
          "Season well, and serve with dark bread.");
  private static final String TART =
      recipe(
          "Plum Tart",
          "Noor Haddad",
          "tart",
          "Rub the butter into the flour with cold hands.",
          "Lay the halved plums on the pastry in rings.");

  private static String recipe(String title, String author, String photo, String... steps) {
    return """
    <html><head><title>%1$s | Kitchen</title><meta property=og:title content="%1$s"><meta name=author content="%2$s">
    <script type=application/ld+json>{"@type":"Recipe","name":"%1$s","author":{"name":"%2$s"}}</script></head>
    <body><nav><a href=/>Kitchen home</a></nav><article><h1>%1$s</h1><p class=by>%2$s</p>
    <div class=photo><img src="https://shop.example/i/%3$s.jpg"></div><ol>%4$s</ol></article></body></html>
    """
        .formatted(
            title,
            author,
            photo,
            Stream.of(steps).map(step -> "<li class=step>" + step + "</li>").collect(joining()));
  }

  static Stream<Arguments> breaks() {
    return Stream.of(
        argumentSet("a logo in the first heading", "title", "<nav>", "<h1>The Kitchen</h1><nav>"),
        argumentSet(
            "a badge inside the heading",
            "title",
            "</h1>",
            " <span class=tag>Reader favourite</span></h1>"),
        argumentSet(
            "a teaser among the steps",
            "steps",
            "</ol>",
            "</ol><aside><p class=step>Try our summer menu</p></aside>"),
        argumentSet("a renamed class", "author", "class=by", "class=byline"),
        argumentSet(
            "the class on another element",
            "author",
            "<p class=by>",
            "<p class=by>Photos: Studio Nine</p><p class=cook>"),
        argumentSet(
            "a placeholder image", "image", "src=", "src='data:image/gif;base64,R0lG' data-src="),
        argumentSet(
            "a first step in another class",
            "steps",
            "<ol><li class=step>",
            "<ol><li class=step-first>"),
        argumentSet(
            "menu entries among the steps", "steps", "<a href=/>", "<a href=/ class=step>"));
  }

  @ParameterizedTest
  @MethodSource("breaks")
  void namesTheBrokenFieldOfTheSameThing(String field, String from, String to) {
    assertThat(Checks.judge(PARSER, SOUP, SOUP.replace(from, to)).findings())
        .extracting(Finding::field)
        .containsExactly(field);
  }

  @ParameterizedTest
  @MethodSource("breaks")
  void namesTheBrokenFieldOfAnotherThing(String field, String from, String to) {
    assertThat(Checks.judge(PARSER, SOUP, TART.replace(from, to)).findings())
        .extracting(Finding::field)
        .containsExactly(field);
  }

  static Stream<Arguments> edits() {
    return Stream.of(
        argumentSet("another recipe", TART),
        argumentSet(
            "another recipe that links to the last",
            TART.replace(
                "</article>",
                "</article><aside><a href=/soup>Leek and Barley Soup</a> <i>Ida Brandt</i></aside>")),
        argumentSet("a new title everywhere", SOUP.replace("Leek and Barley Soup", "Winter Broth")),
        argumentSet(
            "a heading that was reworded alone", SOUP.replace("<h1>Leek and", "<h1>Easy Leek and")),
        argumentSet("a new photo", SOUP.replace("soup.jpg", "broth.jpg")),
        argumentSet(
            "a step reworded", SOUP.replace("and simmer.", "and simmer. Stir now and then.")),
        argumentSet(
            "a step dropped",
            SOUP.replace("<li class=step>Season well, and serve with dark bread.</li>", "")));
  }

  @ParameterizedTest
  @MethodSource("edits")
  void editsAreHealthy(String after) {
    Judgement judgement = Checks.judge(PARSER, SOUP, after);
    assertThat(judgement.outcome()).as(judgement.toString()).isEqualTo(Outcome.HEALTHY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p class=by><span class=first>Noor</span><span>Haddad</span></p>",
        "<p class=by>Noor Haddad</p><p class='by mobile'>Noor Haddad</p>"
      })
  void wordsThatRunTogetherAreNoticedOnAnotherThing(String byline) {
    String after = TART.replace("<p class=by>Noor Haddad</p>", byline);
    assertThat(Checks.judge(PARSER, SOUP, after).findings())
        .extracting(Finding::field)
        .containsExactly("author");
  }

  @Test
  void aMarkerThatMovesOnAndASaleThatEndsAreEdits() {
    String parser =
        "function parse($) { return [{name: $('h1').text(), sku: $('.sku').text(), maker: $('.maker').text(), room: $('.room').text(), colour: $('.selected').text(), was: $('del').text()}]; }";
    String lamp =
        "<h1>Arc Lamp</h1><p class=sku>AL-2041</p><p class=maker>Halden Works</p><p class=room>Study</p><ul><li class=selected>Black<li>White</ul><p class=price><del>€59.00</del> €49.00</p>";
    String white =
        lamp.replace("<li class=selected>Black<li>White", "<li>Black<li class=selected>White");
    String another =
        lamp.replace("Arc Lamp", "Dome Pendant")
            .replace("AL-2041", "DP-77")
            .replace("<del>€59.00</del> €49.00", "€30.00");

    assertThat(Checks.judge(parser, lamp, white).findings()).isEmpty();
    assertThat(Checks.judge(parser, lamp, another).findings()).isEmpty();
  }

  @Test
  void aFieldThatHasBeenMissingBeforeMayBeMissingAgain() {
    UnaryOperator<String> withoutPhoto = html -> html.replaceAll("<div class=photo>.*?</div>", "");
    assertThat(Checks.judge(PARSER, SOUP, withoutPhoto.apply(SOUP)).outcome())
        .isEqualTo(Outcome.DRIFTED);
    assertThat(
            Checks.judge(PARSER, List.of(SOUP, withoutPhoto.apply(TART)), withoutPhoto.apply(SOUP))
                .outcome())
        .isEqualTo(Outcome.HEALTHY);
  }

  @Test
  void aWallIsNoRecordEvenWhereTheParserFindsAHeading() {
    String parser = "function parse($) { return [{title: $('h1').text()}]; }";
    assertThat(
            Checks.judge(parser, SOUP, "<h1>Un instant…</h1><div class=cf-turnstile></div>")
                .outcome())
        .isEqualTo(Outcome.BLOCKED);
    assertThat(Checks.judge(parser, SOUP, TART).outcome()).isEqualTo(Outcome.HEALTHY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"12.50", "9.90"})
  void aPriceInCentsAgreesWithThePriceThatIsShown(String price) {
    String parser =
        "function parse($) { return [{name: $('h1').text(), price: Number($('.price').text().slice(1))}]; }";
    UnaryOperator<String> page =
        amount ->
            Shop.page(
                """
                <h1>Opal Pendant</h1><p class=price>$%s</p>
                <script type=application/json>{"price":%2$s,"price_min":%2$s,"price_max":%2$s}</script>
                """
                    .formatted(amount, amount.replace(".", "")));

    assertThat(Checks.judge(parser, page.apply("12.50"), page.apply(price)).findings()).isEmpty();
  }
}
