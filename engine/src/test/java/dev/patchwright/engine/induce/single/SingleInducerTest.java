package dev.patchwright.engine.induce.single;

import static dev.patchwright.engine.induce.single.Site.assertReads;
import static dev.patchwright.engine.induce.single.Site.assertRepairs;
import static dev.patchwright.engine.induce.single.Site.broken;
import static dev.patchwright.engine.induce.single.Site.candidates;
import static dev.patchwright.engine.induce.single.Site.linked;
import static dev.patchwright.engine.induce.single.Site.page;
import static dev.patchwright.engine.induce.single.Site.patch;
import static dev.patchwright.engine.induce.single.Site.row;
import static dev.patchwright.engine.induce.single.Site.suggest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SingleInducerTest {
  private static final String HEAD = "<h1>Winter pea soup</h1>";
  private static final String TITLE = "{'title':'Winter pea soup',";

  @Test
  void followsValuesFromThePageIntoJsonLdAndBack() {
    String visible = HEAD + "<ol class=how><li>Soak &amp; rinse.<li>Boil.</ol>";
    String hidden =
        linked(
            "{'@graph':[{'@type':'Recipe','name':'Winter pea soup','recipeInstructions':[{'text':'<p>Soak &amp; rinse.</p>'},{'text':'Boil.'}]}]}");
    String record = TITLE + "'steps':['Soak & rinse.','Boil.']}";

    assertRepairs(broken(visible, record, hidden), record);
    assertRepairs(broken(hidden, record, visible), record);
  }

  @Test
  void readsARewordedListAsItIsNow() {
    Breakage breakage =
        broken(
            HEAD
                + "<ul class=a><li>500 g split peas<li>1 large onion, chopped<li>2 litres of water</ul>",
            TITLE + "'items':['500 g split peas','1 large onion, chopped','2 litres of water']}",
            HEAD
                + "<div class=b><p>500 g green split peas<p>1 large onion, finely chopped<p>2 litres of cold water<p>Salt</div><p>Share</p>");

    assertRepairs(
        breakage,
        TITLE
            + "'items':['500 g green split peas','1 large onion, finely chopped','2 litres of cold water','Salt']}");
  }

  @Test
  void leavesASlotThatNowSaysSomethingElseForTheKnownValue() {
    String page =
        linked("{'@type':'Recipe','author':{'name':'%s'}}") + HEAD + "<a class=author>Ann Lee</a>";
    String record = TITLE + "'author':'Ann Lee'}";

    assertRepairs(
        broken(page.formatted("Ann Lee"), record, page.formatted("Test Kitchen")), record);
  }

  @Test
  void keepsAnItemThatWasAddedToAList() {
    Breakage breakage =
        broken(
            HEAD + "<ul class=a><li>Split peas<li>Onion<li>Water</ul>",
            TITLE + "'ingredients':['Split peas','Onion','Water']}",
            HEAD
                + "<ul class=ingredients><li>Split peas<li>Onion<li>Water<li><a href=/salt>Salt</a></ul>");

    assertRepairs(breakage, TITLE + "'ingredients':['Split peas','Onion','Water','Salt']}");
  }

  @Test
  void prefersTheKnownListToALookalikeInJsonLd() {
    String data =
        HEAD + linked("{'@type':'Recipe','recipeIngredient':['500 g peas','1.5 l water','Salt']}");
    String list = "<ul class=%s><li>500 g peas<li>1,5 l water<li>Salt</ul>";
    String record = TITLE + "'ingredients':['500 g peas','1,5 l water','Salt']}";

    assertRepairs(
        broken(data + list.formatted("old"), record, data + list.formatted("new")), record);
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://cdn.test/x/9f3.webp", "https://i.test/soup.jpg?width=800"})
  void readsAChangedAddressFromTheSlotThatHeldIt(String address) {
    Breakage breakage =
        broken(
            "<meta name=og:image content=https://i.test/soup.jpg>" + HEAD,
            TITLE + "'image':'https://i.test/soup.jpg'}",
            "<meta property=og:image content='" + address + "'>" + HEAD + "<img src=/logo.png>");

    assertRepairs(breakage, TITLE + "'image':'" + address + "'}");
  }

  @Test
  void followsAChangedNumberFromMicrodataToJsonLd() {
    Breakage breakage =
        broken(
            HEAD + "<p itemprop=aggregateRating itemscope><b itemprop=ratingCount>366</b></p>",
            TITLE + "'votes':366}",
            HEAD
                + "<p>Only 366 calories</p>"
                + linked("{'@type':'Recipe','aggregateRating':{'ratingCount':'380'}}"));

    assertRepairs(breakage, TITLE + "'votes':380}");
  }

  @Test
  void followsAChangedValueByItsLabel() {
    Breakage breakage =
        broken(
            HEAD + "<dl><dt>Level<dd>Easy<dt>Costs<dd>£1,200.50</dl>",
            TITLE + "'level':'Easy','amount':1200.5}",
            HEAD + "<ul><li><b>Costs:</b> £1,300.00<li><b>Level:</b> Medium</ul>");

    assertRepairs(breakage, TITLE + "'level':'Medium','amount':1300}");
  }

  @Test
  void keepsTheFormatOfDatesAndDurations() {
    String record = TITLE + "'published':'04/03/2025','time':'PT1H30M'}";
    Breakage breakage =
        broken(
            HEAD + "<i class=day>04/03/2025</i><meta itemprop=totalTime content=PT1H30M>",
            record,
            HEAD + "<p class=posted>March 4, 2025</p><p class=total>1 hour 30 minutes</p>");

    assertReads(
        patch(breakage),
        HEAD + "<p class=posted>May 21, 2024</p><p class=total>2 hours 5 minutes</p>",
        TITLE + "'published':'21/05/2024','time':'PT2H5M'}");
  }

  @Test
  void changesOnlyTheFieldThatBroke() {
    Parser owners =
        new Parser(
            """
            function parse($) {
              return [{
                // The shop shouts.
                title: $('h1').text().trim(),
                author: $('.by').text(),
                source: 'kitchen',
              }];
            }
            """);
    Breakage breakage =
        broken(
            owners,
            HEAD + "<p class=by>Ann Lee</p>",
            HEAD + "<meta name=author content='Ann Lee'>");

    assertThat(patch(breakage).source())
        .contains("// The shop shouts.", "title: $('h1').text().trim(),", "source: 'kitchen',")
        .doesNotContain(".by");
    assertRepairs(breakage, TITLE + "'author':'Ann Lee','source':'kitchen'}");
  }

  @Test
  void trustsOnlyASlotThatHeldTheFieldOnEveryEarlierPage() {
    String old =
        "<meta property=og:image content=https://i.test/%s><meta name=twitter:image content=https://i.test/%s><h1>%s</h1><img class=hero src=https://i.test/%2$s>";
    Parser live =
        new Parser(
            "function parse($) { return [{ title: $('h1').text(), image: $('.hero').attr('src') }]; }");
    Breakage breakage =
        broken(
            live,
            old.formatted("a.jpg", "a.jpg", "Winter pea soup"),
            "<meta property=og:image content=https://i.test/card.jpg><meta name=twitter:image content=https://i.test/c.jpg>"
                + HEAD);
    Snapshot earlier =
        new Snapshot(
            page(old.formatted("logo.jpg", "b.jpg", "Stew")),
            List.of(row("{'title':'Stew','image':'https://i.test/b.jpg'}")));

    assertRepairs(
        breakage.withBaselines(List.of(breakage.baseline(), earlier)),
        TITLE + "'image':'https://i.test/c.jpg'}");
  }

  @Test
  void takesNoTeaserOfTheOldPageForTheNewPagesSubject() {
    Breakage breakage =
        broken(
            "<div class=name>Winter pea soup</div>",
            "{'title':'Winter pea soup'}",
            "<h1>Plum cake</h1><aside><a class=teaser>Winter pea soup</a></aside>");

    assertThat(candidates(breakage)).isEmpty();
    assertThat(suggest(breakage)).containsExactly(row("{'title':'Plum cake'}"));
  }

  @Test
  void suggestsAnotherArticlesRecordAndLearnsFromItOnceConfirmed() {
    String after =
        """
        <h1>%s</h1><p class=byline>By <a href=/people/x>%s</a></p><time datetime=%s>Monday</time>
        <div class=x9f3k><p>%s</p><h2>Later</h2><p>The end came soon after that.</p></div>
        <footer><p>All rights reserved.</p></footer>\
        """;
    Breakage breakage =
        broken(
            "<b class=t>Rain stops play</b><b class=w>Ann Lee</b><b class=d>2 June 2024</b><div class=s><p>It rained all day long.<p>Nobody came to watch.</div>",
            "{'title':'Rain stops play','author':'Ann Lee','date':'2 June 2024','paragraphs':['It rained all day long.','Nobody came to watch.']}",
            after.formatted("Sun is back", "Bo Chen", "2025-07-21", "The sun came out at noon."));

    List<Row> suggested = suggest(breakage);

    assertThat(suggested)
        .containsExactly(
            row(
                "{'title':'Sun is back','author':'Bo Chen','date':'21 July 2025','paragraphs':['The sun came out at noon.','The end came soon after that.']}"));
    assertReads(
        patch(breakage.withConfirmed(suggested)),
        after.formatted("Fog", "Cy Roy", "2025-11-03", "Grey."),
        "{'title':'Fog','author':'Cy Roy','date':'3 November 2025','paragraphs':['Grey.','The end came soon after that.']}");
  }

  @ParameterizedTest
  @MethodSource("repairableTiers")
  void repairsFauxpostsOwnScraperOfARolesPage(Tier tier) {
    Parser live = new Parser(Scraper.DETAIL.source());
    for (long seed = 1; seed <= 2; seed++) {
      Edition edition = Edition.broken(tier, seed);
      Breakage breakage = broken(live, Edition.original().detailHtml(1), edition.detailHtml(1));

      Parser patch = patch(breakage);

      for (int role : List.of(1, 4)) {
        Row truth = Json.MAPPER.convertValue(edition.details().get(role), Row.class);
        assertThat(Site.read(patch, edition.detailHtml(role)))
            .as("seed %d%n%s", seed, patch.source())
            .isEqualTo(truth);
      }
    }
  }

  static Stream<Tier> repairableTiers() {
    return Arrays.stream(Tier.values()).filter(Tier::repairable);
  }
}
