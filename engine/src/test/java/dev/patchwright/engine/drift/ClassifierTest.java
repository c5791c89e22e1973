package dev.patchwright.engine.drift;

import static dev.patchwright.engine.drift.Shop.PARSER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.patchwright.core.drift.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassifierTest {
  private static final String BEFORE = Shop.list(0, 14);
  private static final String LEGAL =
      "<p>Wir und unsere 214 Partner speichern Kennungen auf Ihrem Gerät, um Inhalte zu messen.</p>"
          .repeat(40);

  private static Arguments page(String name, Outcome outcome, String html) {
    return argumentSet(name, outcome, html);
  }

  static Stream<Arguments> pagesWithoutContent() {
    return Stream.of(
        page(
            "a challenge",
            Outcome.BLOCKED,
            "<title>少々お待ちください</title><div id=challenge-stage></div><script src=/c.js></script>"),
        page(
            "a challenge in the site's frame",
            Outcome.BLOCKED,
            Shop.page("<p>Подтвердите, что вы человек</p><div class=h-captcha></div>")),
        page(
            "a long consent form",
            Outcome.BLOCKED,
            "<h1>Ihre Wahl</h1>" + LEGAL + "<form><button>Ja</button><button>Nein</button></form>"),
        page(
            "consent buttons with no form",
            Outcome.BLOCKED,
            Shop.page("<div><p>Usamos galletas.</p><button>Sí</button><button>No</button></div>")),
        page(
            "a login in the site's frame",
            Outcome.BLOCKED,
            Shop.page("<h1>Connexion</h1><form><input name=u><input type=password></form>")),
        page(
            "a login that asks for the address first",
            Outcome.BLOCKED,
            "<h1>Logga in</h1><form action=/signin><input type=email><button>Nästa</button></form>"),
        page(
            "a shell",
            Outcome.BLOCKED,
            "<div id=app></div><noscript>Bitte JavaScript einschalten</noscript><script src=/a.js></script>"),
        page(
            "a shell with settings",
            Outcome.BLOCKED,
            "<div id=app></div><script>window.env = {\"api\":\"/v2\",\"languages\":[{\"id\":1,\"name\":\"British English\"},{\"id\":2,\"name\":\"Swiss German\"}]}</script>"),
        page(
            "a list that a script would fill",
            Outcome.BLOCKED,
            Shop.page("<h1>Our lamps</h1><ul class=lamps></ul><script src=/list.js></script>")),
        page(
            "a list of skeletons",
            Outcome.BLOCKED,
            Shop.page(
                "<h1>Our lamps</h1><ul class=lamps><li class=skeleton><li class=skeleton></ul>")),
        page(
            "a soft 404",
            Outcome.UNREACHABLE,
            Shop.page("<h1>Sivua ei löydy</h1><p>Tarkista osoite.</p>")),
        page(
            "a soft 404 with a small heading",
            Outcome.UNREACHABLE,
            Shop.page("<h2>Oops</h2><p>That is not here.</p>")),
        page(
            "a soft 404 with suggestions",
            Outcome.UNREACHABLE,
            Shop.page(
                "<h1>Niet gevonden</h1><ul>"
                    + Shop.rows(0, 4, _ -> "<li><a href=/lamp/{id}>{name}</a>")
                    + "</ul>")),
        page(
            "maintenance, with a date",
            Outcome.UNREACHABLE,
            "<h1>Manutenzione</h1><p>Torniamo il 12 marzo 2026 alle 14:00.</p><p>Vedi <a href=/status>lo stato</a>.</p>"),
        page(
            "a proxy's error",
            Outcome.UNREACHABLE,
            "<html><title>502 Bad Gateway</title><center><h1>502 Bad Gateway</h1></center><hr><center>nginx</center></html>"),
        page(
            "an error as JSON",
            Outcome.UNREACHABLE,
            "{\"error\":\"too many requests\",\"retry\":30}"),
        page("a blank body", Outcome.UNREACHABLE, " "));
  }

  @ParameterizedTest
  @MethodSource("pagesWithoutContent")
  void aPageWithoutItsListIsNoDrift(Outcome outcome, String html) {
    assertThat(Checks.judge(PARSER, BEFORE, html).outcome()).isEqualTo(outcome);
  }

  @ParameterizedTest
  @MethodSource("pagesWithoutContent")
  void aPageWithoutItsArticleIsNoDrift(Outcome outcome, String html) {
    assertThat(Checks.judge(SingleDriftTest.PARSER, SingleDriftTest.SOUP, html).outcome())
        .isIn(Outcome.BLOCKED, Outcome.UNREACHABLE);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.5, 0.9})
  void aBodyThatStopsShortIsUnreachable(double share) {
    String after = Shop.list(3, 17);
    assertThat(
            Checks.judge(PARSER, BEFORE, after.substring(0, (int) (share * after.length())))
                .outcome())
        .isEqualTo(Outcome.UNREACHABLE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<h1>Our lamps</h1><ul class=lamps></ul>",
        "<h1>Our lamps</h1><ul class=lamps></ul><p>Zurzeit nichts im Angebot.</p><form><input type=email><button>Tell me</button></form>",
        "<h1>Our lamps</h1><ul class=lamps><li class=none>Nothing matches. <a href=/lamps>Clear the filters</a></li></ul>",
        "<h1>Our lamps</h1><ul class=lamps><li class=lamp>Nothing today</li></ul>",
        "<h1>Our lamps</h1><div class=empty><h2>Aucun résultat</h2><p>Revenez le 12/03/2026.</p></div>",
        "<h1>Our lamps</h1><div class=empty><p>Nothing here yet.</p><button>Clear the filters</button></div>"
      })
  void aListWithNoRowsIsEmpty(String main) {
    assertThat(Checks.judge(PARSER, BEFORE, Shop.page(main)).outcome()).isEqualTo(Outcome.EMPTY);
  }

  @Test
  void anEmptyArrayIsEmptyAndARenamedOneHasDrifted() {
    String parser = "function parse($) { return JSON.parse($('body').text()).lamps ?? []; }";
    String lamp = "{\"name\":\"{name}\",\"price\":\"{price}\"},";
    String before = ("{\"lamps\":[" + Shop.rows(0, 9, _ -> lamp) + "]}").replace(",]", "]");
    String renamed = ("{\"items\":[" + Shop.rows(20, 29, _ -> lamp) + "]}").replace(",]", "]");
    assertThat(Checks.judge(parser, before, "{\"lamps\":[]}").outcome()).isEqualTo(Outcome.EMPTY);
    assertThat(Checks.judge(parser, before, renamed).outcome()).isEqualTo(Outcome.DRIFTED);
    assertThat(Checks.judge(parser, before, before.substring(0, 90)).outcome())
        .isEqualTo(Outcome.UNREACHABLE);
  }

  static Stream<Arguments> redesigns() {
    String tile =
        "<div class=tile><img src=/i/{id}.jpg><a href=/p/{id}>{name}</a><p>{maker}</p><p>{preis} €</p><p>{dd}.{mm}.2026</p></div>";
    String data =
        "{\"title\":\"{name}\",\"by\":\"{maker}\",\"cost\":\"{price}\",\"on\":\"2026-{mm}-{dd}\",\"path\":\"/p/{id}\"},";
    return Stream.of(
        argumentSet(
            "beside a login box and a cookie banner",
            "<form><input type=password></form><div class=consent><button>OK</button></div>"
                + Shop.rows(30, 42, _ -> tile)),
        argumentSet("of two rows", Shop.page("<h1>Our lamps</h1>" + Shop.rows(30, 32, _ -> tile))),
        argumentSet(
            "of one row",
            Shop.page(
                "<h1>Our lamps</h1><ul class=lamps>"
                    + Shop.row(Shop.CARD.replace("\"lamp\"", "\"item\""), 30)
                    + "</ul>")),
        argumentSet(
            "beside the old, empty list",
            Shop.page("<h1>Our lamps</h1><ul class=lamps></ul>" + Shop.rows(30, 36, _ -> tile))),
        argumentSet(
            "into a script",
            "<div id=app></div><script>window.state = {lamps: ["
                + Shop.rows(30, 36, _ -> data)
                + "]}</script>"));
  }

  @ParameterizedTest
  @MethodSource("redesigns")
  void aRedesignWithNoKnownRowHasDrifted(String html) {
    assertThat(Checks.judge(PARSER, BEFORE, html).outcome()).isEqualTo(Outcome.DRIFTED);
  }
}
