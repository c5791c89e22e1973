package dev.patchwright.browser.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.Json;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.browse.Sighting;
import org.junit.jupiter.api.Test;

class HealingTest extends BrowserFixture {
  private static final String SURVEY =
      """
      <button id=go onclick="confirm('Sure?'); fetch('/save'); this.after('done')">Search</button>
      <div id=survey style="position: fixed; inset: 0; background: #ccc">
        <button>Take part</button><button onclick="survey.remove()">No thanks</button>
      </div>
      """;

  @Test
  void theProposedStepMakesTheModelNeedless() {
    site.page("/", SURVEY);

    var healed =
        browse("{self_healing: true, steps: [{dialog: 'Sure'}, {click: '#go', timeout: '2s'}]}");

    assertThat(html(healed)).contains("</button>done");
    assertThat(healed.run().status()).isEqualTo(BrowserRun.Status.HEALED);
    assertThat(site.requestsFor("/save")).hasSize(1);
    assertThat(sightings.getFirst().controls())
        .extracting(Sighting.Control::label)
        .containsExactly("Take part", "No thanks");

    assertThat(healed.run().healings().getFirst().step()).isOne();
    String proposal = Json.write(healed.run().healings().getFirst().proposal());
    var fixed =
        browse(
            "{self_healing: true, steps: [%s, {dialog: 'Sure'}, {click: '#go'}]}"
                .formatted(proposal));

    assertThat(fixed.run().status()).isEqualTo(BrowserRun.Status.PASSED);
    assertThat(sightings).hasSize(1);
  }

  @Test
  void aWindowThatNoStepExpectedIsAPopupToo() {
    site.page("/", "<a href=/offer target=_blank>first</a><button id=go>second</button>")
        .page("/offer", "<h1>Offer</h1><button onclick='window.close()'>No thanks</button>");

    var healed =
        browse("{self_healing: true, steps: [{click: 'a'}, {click: '#go', timeout: '2s'}]}");

    assertThat(html(healed)).contains("second");
    assertThat(healed.run().status()).isEqualTo(BrowserRun.Status.HEALED);
  }

  @Test
  void itIsOffByDefault() {
    site.page("/", SURVEY);

    assertThat(
            failure(
                browse(
                    "[{click: '#absent', optional: true, timeout: '1s'}, {click: '#go', timeout: '1s'}]")))
        .isEqualTo("Step 2 (click #go) failed. The page is covered by div#survey.");
    assertThat(sightings).isEmpty();
  }

  @Test
  void aBlankWindowIsNeverShown() {
    site.page("/", "<button style='position: fixed; opacity: 0'>No thanks</button>");

    var browsed = browse("{self_healing: true, steps: [{wait: 'table', timeout: '1s'}]}");

    assertThat(failure(browsed)).endsWith("Nothing in the active window matches table.");
    assertThat(browsed.run().screenshot()).isNull();
    assertThat(sightings).isEmpty();
  }

  @Test
  void aClickThatWasMadeIsNotHealedAndMadeAgain() {
    site.page(
        "/",
        SURVEY
            .replace("fetch('/save');", "fetch('/save'); survey.hidden = false;")
            .replace("id=survey", "id=survey hidden"));

    assertThat(
            failure(
                browse(
                    "{self_healing: true, steps: [{dialog: 'Sure'}, {click: '#go', popup: true, timeout: '3s'}]}")))
        .endsWith("The click opened no window.");
    assertThat(site.requestsFor("/save")).hasSize(1);
    assertThat(sightings).isEmpty();
  }
}
