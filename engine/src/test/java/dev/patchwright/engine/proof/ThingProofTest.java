package dev.patchwright.engine.proof;

import static dev.patchwright.core.proof.Proof.Name.*;
import static dev.patchwright.core.proof.Verdict.*;
import static dev.patchwright.engine.proof.Shop.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Pages about one thing. */
class ThingProofTest {
  private static final String LIVE =
      """
      function parse($) {
        return [{
          title: $('h1').text(),
          cook: $('.cook').text(),
          image: $('meta[property="og:image"]').attr('content'),
          steps: $('.steps li').toArray().map((e) => $(e).text()),
        }];
      }
      """;
  private static final String PATCH =
      LIVE.replace(".cook", ".by").replace(".steps li", ".method p");
  private static final String BEFORE =
      """
      <meta property="og:image" content="https://img.example/a/soup-17.jpg">
      <h1>Smoked Barley Soup</h1> <p class=cook>Ines Varga</p>
      <ol class=steps><li>Rinse the barley well.<li>Simmer it with two onions for an hour.<li>Season and serve hot.</ol>
      """;
  private static final String AFTER =
      """
      <meta property="og:image" content="https://img.example/a/soup-17.jpg">
      <h1>Smoked Barley Soup</h1> <span class=by>Ines Varga</span> <span class=editor>Tom Reed</span>
      <div class=method><p>Rinse the barley well.<p>Simmer it with two onions for an hour.<p>Season and serve hot.</div>
      <img src="https://cdn.example/logo-99.png"> <footer><p>Share this with a friend.</footer>
      """;

  private static Breakage to(String after) {
    return Breakage.of(
        new Parser(LIVE),
        new Snapshot(page(BEFORE), run(LIVE, page(BEFORE))),
        page(after),
        new Key(List.of("title")));
  }

  @Test
  void unchangedValuesAreProvenAndMemorisedOnesAreNot() {
    Proof proof = verify(to(AFTER), PATCH);

    assertVerdict(proof, PROVEN);
    assertThat(proof.fields()).allMatch(Proof.Reach::probed);
    assertStopped(
        verify(to(AFTER), PATCH.replace("$('.by').text()", "'Ines Varga'")), REFUTED, PROBES);
  }

  @Test
  void anotherValueIsRefutedWhileTheKnownOneIsThere() {
    assertStopped(verify(to(AFTER), PATCH.replace(".by", ".editor")), REFUTED, KNOWN_RECORDS);
  }

  @Test
  void aLongerValueFromTheOldPlaceIsRefutedWhileTheKnownOneIsThere() {
    String credits = "<meta name=author content='Ines Varga%s'>";
    Page before = page(credits.formatted("") + BEFORE);
    Breakage breakage =
        Breakage.of(
            new Parser(LIVE),
            new Snapshot(before, run(LIVE, before)),
            page(credits.formatted(", Soups, Winter") + AFTER),
            new Key(List.of("title")));

    assertStopped(
        verify(breakage, PATCH.replace("$('.by').text()", "$('[name=author]').attr('content')")),
        REFUTED,
        KNOWN_RECORDS);
  }

  @Test
  void aValueThatIsGoneIsNotReplacedByItsNeighbour() {
    assertStopped(
        verify(to(AFTER.replace("Ines Varga", "")), PATCH.replace(".by", ".editor")),
        INCONCLUSIVE,
        KNOWN_RECORDS);
  }

  @Test
  void wordsThatATagSplitsDoNotUpsetTheProbes() {
    assertVerdict(
        verify(
            to(AFTER.replace("Simmer", "<b>S</b>immer").replace("Season", "Sea<i>son</i>")), PATCH),
        PROVEN);
  }

  @Test
  void aNearMatchProvesAnEditedValue() {
    assertVerdict(verify(to(AFTER.replace("Ines Varga", "Ines M. Varga")), PATCH), PROVEN);
  }

  @Test
  void aNamedSlotProvesAValueThatChangedAltogether() {
    Breakage moved = to(AFTER.replace("img.example/a/soup-17.jpg", "cdn.example/x9/84121.webp"));

    assertThat(reach(verify(moved, PATCH), "image").note()).contains("og:image");
    assertVerdict(verify(moved, PATCH), PROVEN);
    assertVerdict(
        verify(
            moved,
            PATCH.replace(
                "$('meta[property=\"og:image\"]').attr('content')", "$('img').attr('src')")),
        INCONCLUSIVE);
  }

  @Test
  void anOldValueThatLingersElsewhereDoesNotOutvoteItsNamedSlot() {
    Breakage moved =
        to(
            AFTER
                .replace("img.example/a/soup-17.jpg", "cdn.example/x9/84121.webp")
                .replace("cdn.example/logo-99.png", "img.example/a/soup-17.jpg"));

    assertVerdict(
        verify(
            moved,
            PATCH.replace(
                "$('meta[property=\"og:image\"]').attr('content')", "$('img').attr('src')")),
        INCONCLUSIVE);
  }

  @Test
  void itemsMayBeRewordedOrAddedButNotSkippedOrBorrowed() {
    Breakage reworded =
        to(
            AFTER
                .replace("two onions", "three red onions")
                .replace("hot.</div>", "hot.<p>Freeze what is left.</div>"));

    assertVerdict(verify(reworded, PATCH), PROVEN);
    assertStopped(
        verify(reworded, PATCH.replace(".method p", ".method p:lt(3)")), INCONCLUSIVE, COMPLETE);
    assertStopped(
        verify(reworded, PATCH.replace(".method p", ".method p:gt(0)")), REFUTED, KNOWN_RECORDS);
    assertStopped(verify(reworded, PATCH.replace(".method p", "p")), INCONCLUSIVE, COMPLETE);
  }

  @Test
  void aPageAboutSomethingElseNeedsItsRecordConfirmed() {
    String other =
        AFTER
            .replace("Smoked Barley Soup", "Plum Tart")
            .replace("Ines Varga", "Odile Marsh")
            .replaceAll("<p>Rinse.*hot.", "<p>Roll out the pastry.<p>Bake until golden.");
    Breakage breakage = to(other);

    assertThat(verify(breakage, PATCH).summary()).contains("about something else");
    assertVerdict(verify(to(other + "<aside>Ines Varga</aside>"), PATCH), INCONCLUSIVE);
    assertVerdict(verify(breakage.withConfirmed(run(PATCH, page(other))), PATCH), PROVEN);
    assertVerdict(
        verify(breakage.withConfirmed(run(PATCH, page(other))), PATCH.replace(".by", ".editor")),
        REFUTED);
  }

  @Test
  void valuesThatMovedIntoLinkedDataAreProbedThere() {
    String json =
        """
        <script type="application/ld+json">{"@graph": [{"@type": "Recipe", "name": "Smoked Barley Soup",
          "author": {"name": "Ines Varga"}, "image": "https:\\/\\/img.example\\/a\\/soup-17.jpg", "recipeInstructions":
          ["<b>Rinse</b> the barley well.", "Simmer it with two onions for an hour.", "Season and serve hot."]}]}</script>
        """;
    String parser =
        """
        function parse($) {
          const r = JSON.parse($('script').text())['@graph'].find((e) => e['@type'] === 'Recipe');
          return [{title: r.name, cook: r.author.name, image: r.image,
            steps: r.recipeInstructions.map((s) => s.replace(/<.*?>/g, ''))}];
        }
        """;

    Proof proof = verify(to(json), parser);

    assertVerdict(proof, PROVEN);
    assertThat(proof.fields()).allMatch(Proof.Reach::probed);
  }
}
