package dev.patchwright.engine.induce.single;

import static dev.patchwright.engine.induce.single.Site.assertReads;
import static dev.patchwright.engine.induce.single.Site.learn;
import static dev.patchwright.engine.induce.single.Site.linked;
import static dev.patchwright.engine.induce.single.Site.tryToLearn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each parser is learned from one page, and judged on another page of the same site. */
class SingleLearnerTest {
  @Test
  void writesAShortParserWithNoValueInIt() {
    Parser parser =
        learn(
            "<h1>Pea soup</h1><ul class=ingredients><li>Peas<li>Water</ul>",
            "{'title':'Pea soup','ingredients':['Peas','Water']}");

    assertThat(parser.source())
        .startsWith(
            """
            function parse($, page) {
              return [{
                title: text($('h1')),
                ingredients: texts($('.ingredients li')),
              }];
            }
            """)
        .doesNotContain("Pea");
  }

  @Test
  void readsJsonLdInEveryShapeThatTheStandardAllows() {
    Parser parser =
        learn(
            linked(
                "{'@type':'Recipe','name':'Soup','author':'Ann','image':'https://i.test/a.jpg','recipeInstructions':['Boil.','Stir.']}"),
            "{'title':'Soup','author':'Ann','image':'https://i.test/a.jpg','steps':['Boil.','Stir.']}");

    assertReads(
        parser,
        linked("{broken")
            + linked(
                """
                {'@graph':[{'@type':'WebSite','name':'Kitchen'},{'@type':['Recipe','NewsArticle'],
                'name':'Mac &amp; cheese','author':[{'name':'Bob'}],'image':[{'url':'https://i.test/b.jpg?w=1&copy=2'}],
                'recipeInstructions':[{'name':'Sauce','itemListElement':[{'text':'<p>Melt
                it.</p>'}]},{'text':'Bake.'}]}]}\
                """),
        "{'title':'Mac & cheese','author':'Bob','image':'https://i.test/b.jpg?w=1&copy=2','steps':['Melt it.','Bake.']}");
  }

  @Test
  void prefersTheSlotThatIsNamedLikeTheField() {
    String page =
        linked(
            "{'@type':'Article','dateModified':'%s','datePublished':'%s','publisher':{'name':'Daily'},'author':{'name':'%s'}}");
    Parser parser =
        learn(
            page.formatted("2025-01-02", "2025-01-02", "Daily"),
            "{'author':'Daily','published':'2025-01-02'}");

    assertReads(
        parser,
        page.formatted("2025-06-09", "2025-03-04", "Ann"),
        "{'author':'Ann','published':'2025-03-04'}");
  }

  @Test
  void passesOverAMenuThatHasTheValueByChance() {
    String page =
        "<nav><a class=featured>Soups</a><a>Cakes</a></nav><main><h1>x</h1><p><a class=filed>%s</a></p></main>";

    assertReads(
        learn(page.formatted("Soups"), "{'kind':'Soups'}"),
        page.formatted("Cakes"),
        "{'kind':'Cakes'}");
  }

  @Test
  void reliesOnNoNameThatBelongsToOnePage() {
    String page =
        "<article id=post-%1$s class='post-%1$s tag-%2$s'><h1>%2$s</h1><div id=%2$s><p>Hi</p><span class=by-%3$s>%3$s</span></div></article>";
    Parser parser = learn(page.formatted(17, "lentils", "marta"), "{'cook':'marta'}");

    assertReads(parser, page.formatted(18, "onions", "jonas"), "{'cook':'jonas'}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<dt>%s</dt><dd>%s</dd>",
        "<table><tr><th>%s</th><td>%s</td></tr></table>",
        "<table><tr><td>%s</td><td>%s</td></tr></table>",
        "<p><b>%s:</b> %s</p>",
        "<li>%s: <span>%s</span></li>",
        "<div>%s: %s</div>",
        "<div><span>%s</span><span>%s</span></div>",
        "<div><div><h4>%s</h4></div><div><p>%s</p></div></div>",
        "<b>%s:</b> %s<br>"
      })
  void followsALabelWhereverItsRowMoves(String fact) {
    String before =
        fact.formatted("Weight", "Light")
            + fact.formatted("Colour", "Dark red")
            + fact.formatted("Size", "Big");
    String after =
        fact.formatted("Colour", "Blue")
            + fact.formatted("Origin", "Peru")
            + fact.formatted("Weight", "Heavy");

    Parser parser = learn("<div>" + before + "</div>", "{'shade':'Dark red'}");

    assertReads(parser, "<div>" + after + "</div>", "{'shade':'Blue'}");
  }

  @Test
  void leavesTheLeadAndTheBoxesOutOfTheParagraphs() {
    String page =
        "<div class=story><p class=lead>Lead</p>%s<div class=box><p>Subscribe</p></div>%s<p class=credit>Wire</p></div>";
    Parser parser =
        learn(page.formatted("<p>One</p>", "<p>Two</p>"), "{'paragraphs':['One','Two']}");

    assertReads(
        parser,
        page.formatted("<p>A</p><p>B</p>", "<p><b>C</b></p>"),
        "{'paragraphs':['A','B','C']}");
  }

  @Test
  void isNotMisledByBoxesThatOnlyAnotherArticleEmbeds() {
    String page = "<div class=story><p class=font-bold>%s</p><h2>%s</h2><p>Text</p>%s</div>";
    Parser parser =
        learn(page.formatted("Lead", "First", ""), "{'summary':['Lead'],'subheadings':['First']}");

    assertReads(
        parser,
        page.formatted(
            "Intro", "Start", "<h2 class=more>See also</h2><div class=font-bold>Ad</div>"),
        "{'summary':['Intro'],'subheadings':['Start']}");
  }

  @Test
  void readsAllGroupsOfAListThoughTheExampleHasOne() {
    Parser parser =
        learn(
            "<div class=ingredients><ul><li>Egg<li>Salt</ul></div><ul><li>Home</ul>",
            "{'ingredients':['Egg','Salt']}");

    assertReads(
        parser,
        "<div class=ingredients><h3>Dough</h3><ul><li>Flour</ul><h3>Top</h3><ul><li>Jam</ul></div><ul><li>Home</ul>",
        "{'ingredients':['Flour','Jam']}");
  }

  @Test
  void readsAListThatThePageShowsTwiceOnce() {
    String page = "<div class=parts><ul>%1$s</ul></div><div class=parts><ul>%1$s</ul></div>";
    Parser parser = learn(page.formatted("<li>Egg<li>Salt"), "{'parts':['Egg','Salt']}");

    assertReads(parser, page.formatted("<li>Oil<li>Rice<li>Oil"), "{'parts':['Oil','Rice','Oil']}");
  }

  @Test
  void tellsListsApartByTheirHeadings() {
    String page =
        "<div class=post><h2>You need</h2>%s<h2>Notes</h2><ul><li>Keeps well<li>Freezes</ul></div>";
    Parser parser =
        learn(
            page.formatted("<p>Base</p><ul><li>Egg<li>Salt</ul><p>Top</p><ul><li>Jam</ul>"),
            "{'items':['Egg','Salt','Jam']}");

    assertReads(parser, page.formatted("<ul><li>Oil<li>Rice</ul>"), "{'items':['Oil','Rice']}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<li><span class=n>%d</span>%s</li>",
        "<li><h4>Step %d</h4><p>%s</p></li>",
        "<li>%d. %s</li>",
        "<li>Step %d: %s</li>",
        "<li><i class=n>%d</i> <b></b>%s<button>Done</button></li>",
        "%d. %s<br>"
      })
  void dropsTheNumbersOfSteps(String step) {
    String before =
        step.formatted(1, "Boil 2 eggs. Wait.") + step.formatted(2, "Peel <i>them</i> now.");
    String after =
        step.formatted(9, "Chop.")
            + step.formatted(10, "Fry: 3 min. Turn.")
            + step.formatted(11, "Eat.");
    Parser parser =
        learn(
            "<ol class=steps>" + before + "</ol>",
            "{'steps':['Boil 2 eggs. Wait.','Peel them now.']}");

    assertReads(
        parser,
        "<ol class=steps>" + after + "</ol>",
        "{'steps':['Chop.','Fry: 3 min. Turn.','Eat.']}");
  }

  @Test
  void putsSpacesBetweenPartsThatOnlyStylesSetApart() {
    String row = "<tr class=item><td>%s</td><td>%s</td></tr>";
    Parser parser =
        learn(
            "<table>" + row.formatted("2", "eggs") + row.formatted("1 cup", "milk"),
            "{'items':['2 eggs','1 cup milk']}");

    assertReads(
        parser,
        "<table>" + row.formatted("", "salt") + row.formatted("3", "figs"),
        "{'items':['salt','3 figs']}");
  }

  @Test
  void readsAListWhoseItemsAreOfTwoKinds() {
    String page =
        "<div class=story><h2>Head</h2><p>%s</p><figure>Photo</figure><blockquote>%s</blockquote><p>%s</p></div>";
    Parser parser =
        learn(page.formatted("One", "Two", "Three"), "{'paragraphs':['One','Two','Three']}");

    assertReads(parser, page.formatted("A", "B", "C"), "{'paragraphs':['A','B','C']}");
  }

  @Test
  void countsBlocksWhereNothingElseTellsThemApart() {
    String others = "<ul>" + "<li>Other</li>".repeat(30) + "</ul>";
    String page = "<main>" + others + "<ul>%s</ul>" + others + "</main>";
    Parser parser = learn(page.formatted("<li>Egg<li>Salt"), "{'items':['Egg','Salt']}");

    assertReads(parser, page.formatted("<li>Oil<li>Rice<li>Jam"), "{'items':['Oil','Rice','Jam']}");
  }

  @Test
  void splitsAListAfterItsLabel() {
    String page = "<p>Posted today</p><p class=filed>Filed under: %s</p>";
    Parser parser = learn(page.formatted("soup, winter"), "{'tags':['soup','winter']}");

    assertReads(parser, page.formatted("cake, tea, easy"), "{'tags':['cake','tea','easy']}");
  }

  @Test
  void splitsAndJoins() {
    String page = "<meta name=keywords content='%s'><div class=text>%s</div><p class=by>%s</p>";
    Parser parser =
        learn(
            page.formatted(
                "soup",
                "<p>It was a cold day.</p><p>We ate.</p>",
                "<a>Ann Lee</a> and <a>Bo Li</a>"),
            "{'tags':['soup'],'body':'It was a cold day. We ate.','authors':'Ann Lee, Bo Li'}");

    assertReads(
        parser,
        page.formatted("cake, tea", "<p>A.</p><p>B.</p><p>C.</p>", "<a>Cy</a>"),
        "{'tags':['cake','tea'],'body':'A. B. C.','authors':'Cy'}");
  }

  @Test
  void splitsStepsThatJsonLdHoldsAsOneStringOfMarkup() {
    String page = linked("{'@type':'Recipe','recipeInstructions':'<ol>%s</ol>'}");
    Parser parser =
        learn(
            page.formatted("<li>Boil it.</li><li>Stir it.</li>"),
            "{'steps':['Boil it.','Stir it.']}");

    assertReads(
        parser,
        page.formatted("<li>A</li><li>B &amp; C</li><li>D</li>"),
        "{'steps':['A','B & C','D']}");
  }

  @ParameterizedTest
  @CsvSource({
    "PT1H30M, 90, P0DT0H45M, 45",
    "1 hr 30 mins, 90, 2 hrs, 120",
    "20 mins, 20, 1 hr 5 mins, 65",
    "1 Std. 10 Min., 70, 25 Min., 25",
    "1h30, '''PT1H30M''', 45 min, '''PT45M'''",
    "PT75M, '''1 h 15 min''', PT2H5M, '''2 h 5 min'''"
  })
  void keepsTheFieldsSpellingOfADuration(
      String shown, String value, String next, String nextValue) {
    String page = "<h1>Stew</h1><span class=total-time>%s</span>";

    assertReads(
        learn(page.formatted(shown), "{'time':" + value + "}"),
        page.formatted(next),
        "{'time':" + nextValue + "}");
  }

  @Test
  void readsAProduct() {
    String page =
        """
        <div class=product><h1>%s</h1><div class=price><del>$99.00</del> <ins>%s</ins></div>
        <img class=photo src='%s'><p class=stock>%s</p><time>%s</time></div>
        <div class=related><div class=price><ins>$5.00</ins></div></div>\
        """;
    Parser parser =
        learn(
            page.formatted("Kettle", "$1,249.50", "/k.jpg", "12 left", "4 March 2025"),
            "{'name':'Kettle','price':1249.5,'image':'https://kitchen.test/k.jpg','stock':12,'added':'2025-03-04'}");

    assertReads(
        parser,
        page.formatted("Pan", "$30.00", "p.jpg", "3 left", "21 July 2024"),
        "{'name':'Pan','price':30,'image':'https://kitchen.test/pages/p.jpg','stock':3,'added':'2024-07-21'}");
  }

  @Test
  void readsWhetherSomethingIsSo() {
    String page =
        "<h1>Pan</h1>%s"
            + linked("{'@type':'Product','offers':{'availability':'https://schema.org/%s'}}");
    Parser parser =
        learn(
            page.formatted("<b class=badge-vegan>V</b>", "InStock"),
            "{'vegan':true,'in_stock':true}");

    assertReads(parser, page.formatted("", "OutOfStock"), "{'vegan':false,'in_stock':false}");
  }

  @Test
  void roundsAsTheExampleDoes() {
    String page = linked("{'@type':'Recipe','aggregateRating':{'ratingValue':%s}}");

    assertReads(
        learn(page.formatted("4.6667"), "{'rating':4.67}"),
        page.formatted("3.14159"),
        "{'rating':3.14}");
  }

  @Test
  void readsEmbeddedState() {
    String page =
        "<script>window.__STATE__ = {\"page\":{\"item\":{\"label\":\"%s\",\"groups\":[%s]}}};</script>";
    Parser parser =
        learn(
            page.formatted("Kettle", "{\"parts\":[\"Lid\"]},{\"parts\":[\"Base\"]}"),
            "{'name':'Kettle','parts':['Lid','Base']}");

    assertReads(
        parser,
        page.formatted("Pan", "{\"parts\":[\"A\",\"B\",\"C\"]}"),
        "{'name':'Pan','parts':['A','B','C']}");
  }

  @Test
  void looksForAnEmptyFieldWhereTheStandardPutsIt() {
    String page = linked("{'@type':'Recipe','name':'%s','recipeCuisine':'%s'}");
    Parser parser = learn(page.formatted("Soup", ""), "{'title':'Soup','cuisine':null}");

    assertReads(
        parser, page.formatted("Pho", "Vietnamese"), "{'title':'Pho','cuisine':'Vietnamese'}");
  }

  @Test
  void namesTheValueThatIsNotOnThePageAndTheNearestText() {
    Learning learning =
        tryToLearn(
            "<h1>Spiced lentil soup</h1><b>Ann</b>",
            "{'title':'Spicy lentil soup','author':'Ann'}");

    assertThat(learning)
        .isInstanceOfSatisfying(
            Learning.NotLearned.class,
            refusal -> {
              assertThat(refusal.fields()).containsExactly("title");
              assertThat(refusal.reason()).contains("Spicy lentil soup", "Spiced lentil soup");
            });
  }
}
