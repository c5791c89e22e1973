package dev.patchwright.cli.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.Ids;
import dev.patchwright.core.event.Event;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import dev.patchwright.workflows.repair.RepairWorkflow;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.EventType;
import io.temporal.api.workflowservice.v1.ResetWorkflowExecutionRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowStub;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** Code that nobody approved never goes live. */
class ApprovalTest {
  private static final Edition BROKEN = Edition.broken(Tier.RENAMED_CLASSES, 1);

  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final String source = api.addBoard();
  private final Reply repair = api.breakWith(source, BROKEN);
  private final String path = "/api/repairs/" + repair.text("id");
  private final String workflowId = RepairWorkflow.workflowId(repair.text("id"));

  private WorkflowStub run() {
    return rig.stack().client().newUntypedWorkflowStub(workflowId);
  }

  @Test
  void anApprovedPatchGoesLive() {
    assertThat(repair.text("state")).isEqualTo("awaiting_approval");
    assertThat(repair.json().get("records")).isEqualTo(Api.truth(BROKEN));
    assertThat(api.version(source)).isOne();

    assertThat(api.approve(repair).expect(200).text("state")).isEqualTo("shipped");

    assertThat(api.version(source)).isEqualTo(2);
    assertThat(api.check(source, BROKEN.withTurnover(3)).text("outcome")).isEqualTo("healthy");
    assertThat(api.records(source)).isEqualTo(Api.truth(BROKEN.withTurnover(3)));
  }

  @Test
  void aWrongHashShipsNothing() {
    api.post(path + "/approve", "sha256", "0".repeat(64)).expect(409);
    run().signal("approve", Map.of("sha256", "0".repeat(64), "by", "someone"));
    run().signal("approve");
    await()
        .until(() ->
            rig.events(source).stream().filter(event -> event.kind() == Event.Kind.IGNORED).count()
                == 2);
    assertThat(api.version(source)).isOne();
    assertThat(api.get(path).text("state")).isEqualTo("awaiting_approval");
  }

  @Test
  void aMissingOrWrongTokenShipsNothing() {
    Reply refused = api.as(null).approve(repair).expect(401);
    api.as("guess").approve(repair).expect(401);
    assertThat(refused.contentType()).startsWith("application/problem+json");
    assertThat(refused.text("detail")).contains("no token");
    assertThat(api.version(source)).isOne();
  }

  @Test
  void ofManyApprovalsAtOnceOneWins() throws InterruptedException {
    try (ExecutorService people = Executors.newVirtualThreadPerTaskExecutor()) {
      Callable<Integer> approve = () -> api.approve(repair).status();
      assertThat(people.invokeAll(Collections.nCopies(5, approve)))
          .extracting(Future::resultNow)
          .containsExactlyInAnyOrder(200, 409, 409, 409, 409);
    }
    assertThat(api.approve(repair).expect(409).text("detail")).contains("already shipped");
    assertThat(api.version(source)).isEqualTo(2);
  }

  @Test
  void aRejectedPatchCannotBeApproved() {
    assertThat(api.post(path + "/reject", "reason", "Not like this.").expect(200).text("reason"))
        .isEqualTo("Not like this.");
    api.approve(repair).expect(409);
    assertThat(api.version(source)).isOne();
  }

  @Test
  void anApprovalFromTemporalShipsAndIsLoggedAsUnverified() {
    run().signal("approve", Map.of("sha256", repair.text("patch/sha256"), "by", "operator"));
    assertThat(run().getResult(String.class)).isEqualTo("shipped");
    assertThat(api.get(path).text("by")).isEqualTo("operator (unverified)");
    assertThat(rig.store().source(source).live().approvalsInARow()).isZero();
  }

  @Test
  void temporalFindsTheRunBySourceAndState() {
    String query =
        "PatchwrightSource = '%s' AND PatchwrightState = 'awaiting_approval'".formatted(source);
    await()
        .untilAsserted(() ->
            assertThat(rig.stack().client().listExecutions(query))
                .extracting(run -> run.getExecution().getWorkflowId())
                .containsExactly(workflowId));
  }

  @Test
  void aRollbackRestoresTheParserAndItsRecords() {
    Edition later = BROKEN.withTurnover(3);
    api.approve(repair).expect(200);
    api.check(source, later);
    api.post("/api/sources/" + source + "/rollback").expect(200);
    assertThat(api.version(source)).isOne();
    assertThat(api.records(source)).isEqualTo(Api.truth(Edition.original()));
    assertThat(api.check(source, Edition.original()).text("outcome")).isEqualTo("healthy");
    assertThat(api.post("/api/sources/" + source + "/rollback").expect(409).text("detail"))
        .contains("first version");
  }

  @Test
  void aResetDoesNotReviveARolledBackPatch() {
    api.approve(repair).expect(200);
    run().getResult(String.class);
    api.post("/api/sources/" + source + "/rollback").expect(200);

    WorkflowClient client = rig.stack().client();
    long beforeApproval =
        client.fetchHistory(workflowId).getEvents().stream()
            .takeWhile(
                event -> event.getEventType() != EventType.EVENT_TYPE_WORKFLOW_EXECUTION_SIGNALED)
            .filter(event -> event.getEventType() == EventType.EVENT_TYPE_WORKFLOW_TASK_COMPLETED)
            .toList()
            .getLast()
            .getEventId();
    client
        .getWorkflowServiceStubs()
        .blockingStub()
        .resetWorkflowExecution(
            ResetWorkflowExecutionRequest.newBuilder()
                .setNamespace("default")
                .setWorkflowExecution(WorkflowExecution.newBuilder().setWorkflowId(workflowId))
                .setWorkflowTaskFinishEventId(beforeApproval)
                .setRequestId(Ids.next())
                .build());

    assertThat(run().getResult(String.class)).isEqualTo("shipped");
    assertThat(api.version(source)).isOne();
    assertThat(rig.store().list(Tables.VERSIONS.all().of(source))).hasSize(2);
  }

  @Test
  void theReviewArrivesBesideTheWait() {
    await()
        .untilAsserted(
            () -> assertThat(api.get(path).text("review/brief")).contains("Lines added"));
  }
}
