package dev.patchwright.cli.api;

import static dev.patchwright.cli.rig.Api.file;
import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.cli.rig.Api;
import dev.patchwright.cli.rig.Api.Reply;
import dev.patchwright.cli.rig.Rig;
import dev.patchwright.core.Json;
import dev.patchwright.core.event.Event;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.workflows.repair.RepairWorkflow;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepairLifeTest {
  private static final Edition BROKEN = Edition.broken(Tier.HASHED_CLASSES, 1);
  private static final Edition REDESIGNED = Edition.broken(Tier.TABLE, 2);
  private static final Edition ALL_NEW = REDESIGNED.withTurnover(12);
  private static final Edition FIELD_GONE = Edition.broken(Tier.FIELD_GONE, 1);

  private final Rig rig = Rig.shared();
  private final Api api = rig.api();
  private final String source = api.addBoard();

  private Reply act(Reply repair, String action, Object... parts) {
    return api.post("/api/repairs/" + repair.text("id") + "/" + action, parts);
  }

  private Reply now(Reply repair) {
    return api.settled(repair.text("id"));
  }

  private String openRepair() {
    return api.get("/api/sources/" + source).text("repair");
  }

  @Test
  void aSilentBreakIsHeldBackWhileTheLastGoodRecordsAreServed() {
    Reply check = api.check(source, Edition.broken(Tier.SILENT, 1));
    assertThat(check.text("outcome")).isEqualTo("drifted");
    assertThat(check.json().get("records")).hasSize(12).isNotEqualTo(Api.truth(Edition.original()));
    assertThat(api.records(source)).isEqualTo(Api.truth(Edition.original()));
    assertThat(api.settled(check.text("repair")).text("diagnosis/firstCheck"))
        .isEqualTo(check.text("id"));
  }

  @Test
  void laterChecksOfTheSameBreakShareItsRepairAndItShipsOnTheNewestPage() {
    Reply repair = api.breakWith(source, BROKEN);
    assertThat(api.check(source, BROKEN).text("repair")).isEqualTo(repair.text("id"));
    assertThat(api.check(source, BROKEN.withTurnover(4)).text("repair"))
        .isEqualTo(repair.text("id"));
    api.approve(repair).expect(200);
    assertThat(api.records(source)).isEqualTo(Api.truth(BROKEN.withTurnover(4)));
  }

  @Test
  void aListThatTurnedOverSinceTheProofDoesNotStopThePromotion() {
    Reply repair = api.breakWith(source, REDESIGNED);
    api.check(source, ALL_NEW);
    api.approve(repair).expect(200);
    assertThat(api.check(source, ALL_NEW).text("outcome")).isEqualTo("healthy");
  }

  @Test
  void anotherLayoutSupersedesTheRepair() {
    Reply first = api.breakWith(source, BROKEN);
    Reply second = api.breakWith(source, REDESIGNED);
    assertThat(now(first).text("state")).isEqualTo("superseded");
    api.approve(first).expect(409);
    assertThat(second.text("diagnosis/firstCheck")).isEqualTo(first.text("diagnosis/firstCheck"));
    api.approve(second).expect(200);
  }

  @Test
  void threeHealthyChecksInARowEndTheRepair() {
    Reply repair = api.breakWith(source, BROKEN);
    Stream.of(
            Edition.original(), Edition.original(), BROKEN, Edition.original(), Edition.original())
        .forEach(page -> api.check(source, page));
    assertThat(now(repair).text("state")).isEqualTo("awaiting_approval");
    api.check(source, Edition.original());
    assertThat(now(repair).text("state")).isEqualTo("recovered");
    assertThat(
            rig.stack()
                .client()
                .newUntypedWorkflowStub(RepairWorkflow.workflowId(repair.text("id")))
                .getResult(String.class))
        .isEqualTo("recovered");
  }

  @Test
  void whereTheOldLayoutIsSeenAgainOnlyAPatchForBothShips() {
    Reply repair = api.breakWith(source, BROKEN);
    api.check(source, Edition.original());
    assertThat(api.approve(repair).expect(409).text("detail")).contains("last verification");
    assertThat(now(repair).text("state")).isEqualTo("superseded");

    api.approve(api.settled(openRepair())).expect(200);
    assertThat(api.check(source, Edition.original()).text("outcome")).isEqualTo("healthy");
    assertThat(api.check(source, BROKEN).text("outcome")).isEqualTo("healthy");
  }

  @Test
  void aRejectedBreakStartsNoRepairUntilTheLayoutChanges() {
    Reply repair = api.breakWith(source, BROKEN);
    act(repair, "reject").expect(200);
    assertThat(api.check(source, BROKEN.withTurnover(2)).text("repair"))
        .isEqualTo(repair.text("id"));
    assertThat(openRepair()).isNull();
    assertThat(api.breakWith(source, REDESIGNED).text("state")).isEqualTo("awaiting_approval");
  }

  @Test
  void aRejectedRepairCanBeReplayedWithOtherPatchers() {
    Reply repair = api.breakWith(source, BROKEN);
    act(repair, "reject").expect(200);
    Reply replay = now(act(repair, "replay", "patchers", "induce").expect(201));
    assertThat(replay.text("patch/author")).isEqualTo("induce");
    api.approve(replay).expect(200);
  }

  @Test
  void theReplayOfAShippedRepairShipsNothing() {
    Reply repair = api.breakWith(source, BROKEN);
    api.approve(repair).expect(200);
    Reply replay = now(act(repair, "replay").expect(201));
    assertThat(replay.text("state")).isEqualTo("superseded");
    assertThat(replay.text("patch/sha256")).isEqualTo(repair.text("patch/sha256"));
    assertThat(api.version(source)).isEqualTo(2);
  }

  @Test
  void withNoRecordLeftItSuggestsRowsAndGoesOnFromExamples() {
    Reply repair = api.breakWith(source, ALL_NEW);
    assertThat(repair.text("state")).isEqualTo("needs_examples");
    assertThat(repair.text("patch")).isNull();
    assertThat(repair.json().get("suggestions")).isNotEmpty();
    act(repair, "approve", "sha256", "0".repeat(64)).expect(409);
    assertThat(api.check(source, ALL_NEW).text("repair")).isEqualTo(repair.text("id"));

    JsonNode truth = Api.truth(ALL_NEW);
    List<JsonNode> rows =
        truth.valueStream().sorted(comparing(row -> row.get("equity").isNull())).limit(3).toList();
    act(repair, "examples", "examples", file(Json.write(rows))).expect(202);
    api.approve(now(repair)).expect(200);
    assertThat(api.records(source)).isEqualTo(truth);
  }

  @Test
  void aPersonsPatchFacesTheSameProof() {
    Reply repair = api.breakWith(source, BROKEN);
    String memorised = "function parse() { return %s; }".formatted(BROKEN.json(Api.URL));
    act(repair, "patch", "parser", file(memorised)).expect(202);
    assertThat(now(repair).text("patch/sha256")).isEqualTo(repair.text("patch/sha256"));

    String own = "// Mine.\r\n" + repair.text("patch/parser");
    act(repair, "patch", "parser", file(own)).expect(202);
    assertThat(now(repair).text("patch/parser")).isEqualTo(own);
    api.approve(repair).expect(409);
    api.approve(now(repair)).expect(200);
  }

  @Test
  void aFieldThatIsGoneWaitsUntilAnOperatorRetiresIt() {
    String field = FIELD_GONE.missingField().orElseThrow();
    Reply repair = api.breakWith(source, FIELD_GONE);
    assertThat(repair.text("state")).isIn("unproven", "needs_examples");
    api.post("/api/sources/" + source + "/retire", "field", "colour").expect(400);

    assertThat(
            api.post("/api/sources/" + source + "/retire", "field", field)
                .expect(200)
                .text("outcome"))
        .isEqualTo("healthy");
    assertThat(api.records(source)).hasSize(12).noneMatch(row -> row.has(field));
    assertThat(rig.events(source))
        .anyMatch(event -> event.kind() == Event.Kind.RETIRED && "operator".equals(event.by()));
  }

  @Test
  void anOperatorCanSayThatTheOutputIsRight() {
    Reply check = api.check(source, FIELD_GONE);
    api.post("/api/sources/" + source + "/accept", "check", "another").expect(409);
    api.post("/api/sources/" + source + "/accept", "check", check.text("id")).expect(200);
    assertThat(api.settled(check.text("repair")).text("state")).isEqualTo("recovered");
    assertThat(api.records(source)).isEqualTo(check.json().get("records"));
    assertThat(api.check(source, FIELD_GONE.withTurnover(2)).text("outcome")).isEqualTo("healthy");
    assertThat(rig.events(source))
        .anyMatch(event -> event.kind() == Event.Kind.ACCEPTED && "operator".equals(event.by()));
  }

  @Test
  void autoMergeIsEarnedAndThenLostByADriftedCheck() {
    api.post("/api/sources/" + source + "/auto-merge", "after", 1).expect(200);
    api.approve(api.breakWith(source, BROKEN)).expect(200);

    String second = api.check(source, Edition.broken(Tier.HASHED_CLASSES, 2)).text("repair");
    await().atMost(Duration.ofMinutes(1)).until(() -> api.version(source) == 3);
    assertThat(api.settled(second).text("by")).isEqualTo("operator (standing approval)");

    assertThat(api.breakWith(source, REDESIGNED).text("state")).isEqualTo("awaiting_approval");
    assertThat(api.version(source)).isEqualTo(2);
    assertThat(api.get("/api/sources/" + source).text("autoMerge")).isNull();
  }
}
