package dev.patchwright.cli.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.patchwright.activities.Reconciler;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.cli.rig.Shell;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.core.repair.State;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.rules.Deletion;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.workflows.client.Schedules;
import dev.patchwright.workflows.repair.RepairWorkflow;
import io.temporal.api.enums.v1.ScheduleOverlapPolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.schedules.Schedule;
import io.temporal.client.schedules.ScheduleClient;
import io.temporal.client.schedules.ScheduleException;
import io.temporal.serviceclient.RpcRetryOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApplyTest {
  private static final Path EXAMPLES = Path.of("../examples/sources");

  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final Fauxpost site = Fauxpost.start();
  private final String name = "file-" + Ids.next();
  @TempDir Path folder;

  @BeforeEach
  void allow() {
    rig.allow(site.hostAndPort());
  }

  @AfterEach
  void stop() {
    site.close();
  }

  private Shell.Result run(String command, String... options) {
    return Shell.run(
        ObjectArrays.concat(
            new String[] {command, folder.toString(), "--data", rig.data().toString()},
            options,
            String.class));
  }

  private void write(String settings, String parser) throws IOException {
    Files.writeString(
        folder.resolve(name + ".yaml"), "url: %s\nkey: link\n%s".formatted(site.url(), settings));
    Files.writeString(folder.resolve(name + ".js"), parser);
  }

  private Shell.Result apply(String settings, String parser, String... options) throws IOException {
    write(settings, parser);
    return run("apply", options);
  }

  private Schedule schedule() {
    return ScheduleClient.newInstance(rig.stack().client().getWorkflowServiceStubs())
        .getHandle("patchwright-check-" + name)
        .describe()
        .getSchedule();
  }

  @Test
  void theWorkedExamplesRunAgainstFauxpost() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(EXAMPLES)) {
      for (Path file : files) {
        Files.writeString(
            folder.resolve(file.getFileName().toString()),
            Files.readString(file).replace("127.0.0.1:8100", site.hostAndPort()));
      }
    }
    assertThat(run("apply", "--dry-run").out()).contains("3 of 3 sources would change");
    api.get("/api/sources/board").expect(404);
    Shell.Result applied = run("apply");
    assertThat(applied.exit()).as(applied.err()).isZero();
    assertThat(api.records("board")).hasSize(12);
    assertThat(api.records("api").findValuesAsText("company"))
        .hasSize(12)
        .doesNotContain("", "null");
    await()
        .atMost(Duration.ofMinutes(2))
        .untilAsserted(
            () -> assertThat(api.records("roles").findValuesAsText("summary")).hasSize(12));
    assertThat(run("apply").out()).contains("0 of 3 sources changed");
  }

  @Test
  void anOldFileNeverUndoesARepairAndPullBringsItUpToDate() throws IOException {
    String original = Scraper.BOARD.source();
    apply("", original);
    site.show(Edition.broken(Tier.RENAMED_CLASSES, 1));
    Api.Reply repair = api.settled(api.post("/api/sources/" + name + "/checks").text("repair"));
    api.approve(repair).expect(200);

    assertThat(apply("", original.replace("\n", "\r\n")).err()).contains("version 2 stays live");
    Shell.Result edited = apply("", "// Tidied.\n" + original);
    assertThat(edited.exit()).isOne();
    assertThat(edited.err()).contains("--replace");
    assertThat(run("pull").out()).contains("never applied");
    assertThat(api.version(name)).isEqualTo(2);

    write("", original);
    assertThat(run("pull").exit()).isZero();
    assertThat(folder.resolve(name + ".js")).hasContent(repair.text("patch/parser"));
    assertThat(apply("", "// Tidied.\n" + repair.text("patch/parser")).exit()).isZero();
    assertThat(api.version(name)).isEqualTo(3);
  }

  @Test
  void aParserThatReadsOtherwiseGoesLiveOnlyWhenNamed() throws IOException {
    apply("", Scraper.BOARD.source());
    String shouting = Scraper.BOARD.source().replaceFirst("\\.trim\\(\\)", ".trim().toUpperCase()");
    assertThat(apply("", shouting).exit()).isOne();
    assertThat(apply("", shouting, "--replace", name).exit()).isZero();
    assertThat(api.post("/api/sources/" + name + "/checks").text("outcome")).isEqualTo("healthy");
    assertThat(api.records(name))
        .isNotEqualTo(Json.read(Edition.original().json(site.url()), JsonNode.class));
  }

  @Test
  void theScheduleFollowsTheFile() throws IOException {
    apply("every: 10h", Scraper.BOARD.source());
    assertThat(schedule().getSpec().getJitter()).isEqualTo(Duration.ofHours(1));
    assertThat(schedule().getPolicy().getOverlap())
        .isEqualTo(ScheduleOverlapPolicy.SCHEDULE_OVERLAP_POLICY_SKIP);
    assertThat(schedule().getPolicy().getCatchupWindow()).isEqualTo(Duration.ofMinutes(1));

    assertThat(apply("every: 0 7 * * * Europe/Berlin\npaused: yes", Scraper.BOARD.source()).err())
        .contains("every from \"10h\" to");
    assertThat(schedule().getSpec().getTimeZoneName()).isEqualTo("Europe/Berlin");
    assertThat(schedule().getState().isPaused()).isTrue();

    assertThat(apply("", Scraper.BOARD.source()).exit()).isZero();
    assertThatThrownBy(this::schedule).isInstanceOf(ScheduleException.class);
  }

  @Test
  void deletingEndsTheScheduleAndTheRepairAndKeepsTheHistory() throws Exception {
    apply("every: 1000d", Scraper.BOARD.source());
    Api.Reply repair = api.breakWith(name, Edition.broken(Tier.RENAMED_CLASSES, 1));
    String id = repair.text("id");

    assertThat(Shell.run("delete", name, "--yes", "--data", rig.data().toString()).out())
        .contains("Deleted " + name);

    api.get("/api/sources/" + name).expect(404);
    assertThatThrownBy(this::schedule).isInstanceOf(ScheduleException.class);
    assertThat(endOf(id)).isEqualTo(State.SUPERSEDED);
    assertThat(api.approve(repair).expect(409).text("detail")).contains("deleted");
    api.get("/api/repairs/" + id).expect(200);
    assertThat(api.get("/api/sources/" + name + "/versions").expect(200).json().get("items"))
        .hasSize(1);
    assertThat(apply("", Scraper.BOARD.source()).exit()).isZero();
    assertThat(api.version(name)).isEqualTo(2);
  }

  @Test
  void aDeletionThatTemporalMissedEndsTheScheduleAndTheRepairOnceItIsBack() throws Exception {
    apply("every: 1000d", Scraper.BOARD.source());
    String id = api.breakWith(name, Edition.broken(Tier.RENAMED_CLASSES, 1)).text("id");
    WorkflowClient client = rig.stack().client();

    assertThat(Desk.on(rig.store(), cutOff(client)).sources().delete(name, "tester"))
        .containsExactly(name);
    new Reconciler(rig.store(), client).catchUp();

    assertThatThrownBy(this::schedule).isInstanceOf(ScheduleException.class);
    assertThat(endOf(id)).isEqualTo(State.SUPERSEDED);
  }

  private static WorkflowClient cutOff(WorkflowClient client) {
    WorkflowServiceStubs stubs =
        WorkflowServiceStubs.newServiceStubs(
            WorkflowServiceStubsOptions.newBuilder()
                .setTarget(client.getWorkflowServiceStubs().getOptions().getTarget())
                .setRpcRetryOptions(
                    RpcRetryOptions.newBuilder().setMaximumAttempts(1).validateBuildWithDefaults())
                .build());
    stubs.shutdownNow();
    return WorkflowClient.newInstance(stubs, client.getOptions());
  }

  private State endOf(String repair) throws TimeoutException {
    return rig.stack()
        .client()
        .newUntypedWorkflowStub(RepairWorkflow.workflowId(repair))
        .getResult(2, TimeUnit.MINUTES, State.class);
  }

  @Test
  void schedulesAreMadeWhatTheStoreSays() throws IOException {
    apply("every: 1000d", Scraper.BOARD.source());
    Runnable reconcile = new Reconciler(rig.store(), rig.stack().client())::setSchedules;

    new Schedules(rig.stack().client()).remove(name);
    reconcile.run();
    assertThat(schedule().getState().isPaused()).isFalse();

    rig.store().run(change -> Deletion.of(change, name, "tester"));
    // Temporal lists a new schedule only after a moment.
    await()
        .untilAsserted(() -> {
          reconcile.run();
          assertThatThrownBy(this::schedule).isInstanceOf(ScheduleException.class);
        });
  }
}
