package dev.patchwright.cli.workflow;

import static dev.patchwright.cli.rig.Api.file;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.workflows.repair.RepairWorkflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Records the histories that {@code ReplayTest} replays, into the folder that it is given. Those of
 * a released version are never recorded again: add to them.
 */
final class RecordHistories {
  private static final Edition BROKEN = Edition.broken(Tier.RENAMED_CLASSES, 1);
  private static final Edition ALL_NEW = Edition.broken(Tier.TABLE, 2).withTurnover(12);

  private final Rig rig;
  private final Api api;
  private final Path folder;

  private RecordHistories(Rig rig, Path folder) {
    this.rig = rig;
    this.api = rig.api();
    this.folder = folder;
  }

  static void main(String[] arguments) throws IOException {
    try (Rig rig = Rig.start(Map.of())) {
      RecordHistories recorder =
          new RecordHistories(rig, Files.createDirectories(Path.of(arguments[0])));
      recorder.repairs();
      recorder.crawl();
    }
    // The idle threads of Temporal's client would keep the process alive.
    System.exit(0);
  }

  private void repairs() throws IOException {
    Reply repair = api.breakWith(api.addBoard(), BROKEN);
    String run = RepairWorkflow.workflowId(repair.text("id"));
    await().until(() -> api.settled(repair.text("id")).text("review/brief") != null);
    save("repair-awaiting-approval", run);
    api.check(repair.text("source"), BROKEN.withTurnover(2));
    api.approve(repair).expect(200);
    saveEnded("repair-shipped", run);

    Reply stuck = api.breakWith(api.addBoard(), ALL_NEW);
    String path = "/api/repairs/" + stuck.text("id");
    api.post(path + "/examples", "examples", file(ALL_NEW.json(Api.URL))).expect(202);
    api.settled(stuck.text("id"));
    api.post(path + "/patch", "parser", file("function parse() { return []; }")).expect(202);
    api.settled(stuck.text("id"));
    api.post(path + "/reject").expect(200);
    saveEnded("repair-helped-and-rejected", RepairWorkflow.workflowId(stuck.text("id")));
  }

  private void crawl() throws IOException {
    api.post(
            "/api/sources",
            "name",
            "roles",
            "url",
            rig.site().url() + "jobs?page=3",
            "parser",
            file(Scraper.BOARD.source()),
            "next",
            "a[rel=next]",
            "link",
            "link",
            "details",
            file(Scraper.DETAIL.source()))
        .expect(201);
    for (String type : List.of("AddSource", "Check")) {
      String query = "PatchwrightSource = 'roles' AND WorkflowType = '%sWorkflow'".formatted(type);
      var found =
          await()
              .until(
                  () -> rig.stack().client().listExecutions(query).findFirst(),
                  Optional::isPresent);
      saveEnded(
          type.toLowerCase(Locale.ROOT) + "-with-detail-pages",
          found.orElseThrow().getExecution().getWorkflowId());
    }
  }

  private void saveEnded(String name, String workflowId) throws IOException {
    rig.stack().client().newUntypedWorkflowStub(workflowId).getResult(JsonNode.class);
    save(name, workflowId);
  }

  /** The machine's name is of no use to a replay. */
  private void save(String name, String workflowId) throws IOException {
    String json = rig.stack().client().fetchHistory(workflowId).toJson(false);
    Files.writeString(
        folder.resolve(name + ".json"), json.replaceAll("\\d+@[\\w.()-]+", "worker") + "\n");
  }
}
