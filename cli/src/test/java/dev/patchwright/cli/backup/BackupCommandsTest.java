package dev.patchwright.cli.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.activities.Reconciler;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.cli.rig.Workshop;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Settings;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.repair.RepairWorkflow;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandsTest {
  @TempDir Path folder;

  private Workshop workshop(String name) {
    return new Workshop(folder.resolve(name), Workshop.INTERPRETER, Map.of());
  }

  private Shell.Result run(String command, String data) {
    return Shell.run(
        command,
        folder.resolve("backup.tar.gz").toString(),
        "--data",
        folder.resolve(data).toString());
  }

  @Test
  void aWaitingRepairShipsItsOwnPatchFromACopyOnAFreshTemporal() {
    Repair waiting;
    try (Workshop original = workshop("original")) {
      original.add(
          "jobs",
          Settings.of(Request.get("https://fauxpost.example/"), null),
          Scraper.BOARD.source(),
          Edition.original().html());
      Handover handover = original.drift("jobs", Edition.broken(Tier.RENAMED_CLASSES, 1).html());
      original.runs().carryOut(handover);
      waiting = original.once(handover.opened(), State.AWAITING_APPROVAL);
      original.store().blobs().clearScratch(Instant.MAX);
      Shell.Result saved = run("export", "original");
      assertThat(saved.out()).contains("Sources: 1, repairs: 1");
      assertThat(saved.err()).as("no blob is missing").isEmpty();
    }
    assertThat(run("export", "original").err()).contains("--overwrite");
    assertThat(run("import", "original").err()).contains("already holds sources");
    assertThat(run("import", "copy").exit()).isZero();

    try (Workshop copy = workshop("copy")) {
      new Reconciler(copy.store(), copy.temporal().getWorkflowClient()).resumeWaiting();
      new Reconciler(copy.store(), copy.temporal().getWorkflowClient()).resumeWaiting();
      copy.temporal().sleep(Duration.ofHours(1));
      assertThat(copy.store().repair(waiting.id())).isEqualTo(waiting);

      Hash patch = waiting.proposal().patch().sha256();
      copy.runs()
          .repair(waiting.id())
          .approve(new RepairWorkflow.Approval(patch.hex(), "tester", null));
      copy.once(waiting.id(), State.SHIPPED);
      assertThat(copy.store().source("jobs").live().parser()).isEqualTo(patch);
      assertThat(copy.store().list(Tables.EVENTS.all()))
          .filteredOn(event -> event.kind() == Event.Kind.DIAGNOSED)
          .hasSize(1);
    }
  }

  @Test
  void aMistypedFolderIsNotExportedAsAnEmptyStore() {
    assertThat(run("export", "mistyped").err()).contains("There is no store at");
    assertThat(run("import", "mistyped").err()).contains("There is no file");
    assertThat(folder).isEmptyDirectory();
  }
}
