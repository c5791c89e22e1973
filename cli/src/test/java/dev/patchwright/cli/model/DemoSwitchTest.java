package dev.patchwright.cli.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.cli.demo.FauxpostDemo;
import dev.patchwright.cli.rig.Workshop;
import dev.patchwright.cli.web.Tab;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.State;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.ui.Readiness;
import dev.patchwright.ui.Surroundings;
import dev.patchwright.ui.WebServer;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.desk.Desk;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo page's switch that leaves the repair to the model. */
class DemoSwitchTest {
  private static final String TOKEN = "the first operator's token";

  @AutoClose private final ModelServer models = new ModelServer();
  @AutoClose private final Fauxpost site = Fauxpost.start();
  @AutoClose private Workshop shop;
  @AutoClose private WebServer web;
  private Tab tab;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    shop =
        new Workshop(
            folder,
            Workshop.INTERPRETER,
            models.environment(
                ModelServer.Wire.GEMINI,
                "PATCHWRIGHT_ALLOW_HOSTS",
                site.hostAndPort(),
                "PATCHWRIGHT_REVIEWER_MODEL",
                "off"));
    WorkflowClient client = shop.temporal().getWorkflowClient();
    Desk desk = Desk.on(shop.store(), client);
    FauxpostDemo demo = new FauxpostDemo(site, 1, true);
    demo.watch(desk.sources(), Patcher.CHEAPEST_FIRST);
    web =
        new WebServer(
            desk,
            new Operators(shop.store(), TOKEN),
            new Readiness(shop.store(), client),
            new Surroundings(null, demo, null));
    tab = new Tab("http://127.0.0.1:" + web.start("127.0.0.1", 0), TOKEN);
  }

  @Test
  void theModelRepairsOnlyWhileTheSwitchIsOn() throws IOException {
    models.on(
        Purpose.PATCH, ModelServer.patch(Scraper.BOARD.source().replace("'h2'", "'.job-title'")));

    Document byModel = breakSilently(true);
    assertThat(byModel.select(".verdict").text()).contains("Written by gemini", "2 model calls");
    assertThat(byModel.select("[name=model][role=switch]").hasAttr("checked")).isTrue();

    assertThat(breakSilently(false).select(".verdict").text())
        .contains("Written by retarget", "No model calls");
    assertThat(models.calls()).hasSize(2);
  }

  private Document breakSilently(boolean byModel) throws IOException {
    Document page = tab.open("/demo");
    Tab.choose(page, "redesign", Tier.SILENT.label());
    page.expectFirst("[role=switch]").attr("checked", byModel);
    tab.click(page, "Break it");
    shop.once(shop.store().source("fauxpost").openRepair(), State.AWAITING_APPROVAL);
    return tab.open("/demo");
  }
}
