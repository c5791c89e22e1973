package dev.patchwright.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import java.io.IOException;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The buttons that settle, repeat and end things, on the whole product. */
class PageActionsTest {
  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private Tab tab;
  private String source;

  @BeforeEach
  void signIn() throws IOException {
    tab = new Tab(api.address(), api.token());
    source = Tools.add(api, Tools.NAMES);
  }

  @Test
  void theCardNamesAFieldThatIsGoneAndRetiresIt() throws IOException {
    String id =
        Tools.breakWith(
            api, source, Tools.page(Tools.NAMES).replaceAll("<p class=maker>.*?</p>", ""));

    tab.click(tab.open("/repairs/" + id), "Retire “maker”");

    Document page = tab.open("/sources/" + source);
    assertThat(page.select("#health .badge").text()).isEqualTo("Healthy");
    assertThat(page.select("#records th").eachText()).containsExactly("name");
    assertThat(tab.open("/repairs/" + id).select("#help form, #settle form")).isEmpty();
  }

  @Test
  void outputIsAcceptedFromTheSourcesPage() throws IOException {
    String id = Tools.breakWith(api, source, Tools.redesigned(Tools.NAMES));
    Document drifted = tab.open("/sources/" + source);
    assertThat(drifted.select("#held-back td.odd")).hasSameSizeAs(Tools.NAMES);

    tab.click(drifted, "This output is right");

    assertThat(tab.open("/sources/" + source).select("#held-back").text()).isEmpty();
    assertThat(api.records(source).toString()).contains("Block plane").doesNotContain("Works");
    assertThat(tab.open("/repairs/" + id).select(".verdict h2").text())
        .isEqualTo("No fix was needed");
  }

  @Test
  void aReplayUsesTheChosenPatcherAndTheOldCardLeadsToIt() throws IOException {
    String id = Tools.breakWith(api, source, Tools.redesigned(Tools.NAMES));
    Document card = tab.open("/repairs/" + id);
    assertThat(card.select(".verdict").text()).contains("Written by retarget");

    Tab.choose(card, "patchers", "induce");
    String replay = tab.click(card, "Replay");

    api.get("/api" + replay + "?wait=120").expect(200);
    assertThat(tab.open(replay).select(".verdict").text()).contains("Written by induce");
    assertThat(tab.open("/repairs/" + id).select("#successor").attr("href")).isEqualTo(replay);
  }

  @Test
  void aSourceIsDeletedAfterAQuestionAndItsRepairStaysReadable() throws IOException {
    String id = Tools.breakWith(api, source, Tools.redesigned(Tools.NAMES));
    Document page = tab.open("/sources/" + source);
    assertThat(page.select("#delete").attr("hx-confirm")).startsWith("Delete " + source);

    assertThat(tab.click(page, "Delete this source")).isEqualTo("/");

    api.get("/api/sources/" + source).expect(404);
    Document card = tab.open("/repairs/" + id);
    assertThat(card.select(".verdict").text()).contains("The source was deleted.");
    assertThat(card.select("main [hx-post], main [href^=/sources/]")).isEmpty();
  }
}
