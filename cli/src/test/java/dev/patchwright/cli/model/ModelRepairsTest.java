package dev.patchwright.cli.model;

import static dev.patchwright.cli.model.ModelServer.KEY;
import static dev.patchwright.cli.model.ModelServer.USD_A_CALL;
import static dev.patchwright.cli.model.ModelServer.after;
import static dev.patchwright.cli.model.ModelServer.diagnosis;
import static dev.patchwright.cli.model.ModelServer.fails;
import static dev.patchwright.cli.model.ModelServer.hangs;
import static dev.patchwright.cli.model.ModelServer.patch;
import static dev.patchwright.cli.model.ModelServer.rateLimits;
import static dev.patchwright.cli.model.ModelServer.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.patchwright.cli.model.ModelServer.Wire;
import dev.patchwright.cli.rig.Workshop;
import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.model.CostReport;
import dev.patchwright.core.model.Purpose;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.ModelUse;
import dev.patchwright.core.source.Settings;
import dev.patchwright.engine.proof.Withholding;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.api.RepairView;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.PageInput;
import dev.patchwright.ui.desk.RepairDesk;
import dev.patchwright.workflows.model.ModelActivities;
import dev.patchwright.workflows.repair.RepairWorkflow;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole repairs with models, as workflows. */
class ModelRepairsTest {
  private static final Settings BY_MODEL =
      Settings.of(Request.get(Shop.URL), null).withPatchers(List.of(Patcher.MODEL));

  @AutoClose private final ModelServer server = new ModelServer();
  @TempDir Path folder;
  @AutoClose private Workshop shop;
  private Store store;

  private void start(Map<String, String> environment) {
    server.on(Purpose.PATCH, patch(Shop.RIGHT));
    shop = new Workshop(folder, Workshop.INTERPRETER, environment);
    store = shop.store();
  }

  private void start(String... more) {
    start(server.environment(Wire.GEMINI, more));
  }

  private String repair(String name, Settings settings) {
    shop.add(name, settings, Shop.LIVE, Shop.BEFORE);
    Handover handover = shop.drift(name, Shop.AFTER);
    shop.runs().carryOut(handover);
    return handover.opened();
  }

  private static void until(Callable<Boolean> holds) {
    await().atMost(Duration.ofMinutes(2)).until(holds);
  }

  private Review review(String id, String by) {
    until(() ->
        store.list(Tables.REVIEWS.all().tagged(id)).stream()
            .anyMatch(review -> review.reviewer().equals(by)));
    return RepairView.of(store.repair(id), store).review();
  }

  private void approve(String id) {
    String sha256 = shop.once(id, State.AWAITING_APPROVAL).proposal().patch().sha256().hex();
    shop.runs().repair(id).approve(new RepairWorkflow.Approval(sha256, "tester", null));
    shop.once(id, State.SHIPPED);
  }

  @Test
  void theRepairShowsTheDiagnosisTheReviewAndTheCost() {
    start();
    String id = repair("shop", BY_MODEL);

    assertThat(review(id, "gemma-4-31b-it").brief())
        .isEqualTo("Changed: Two class names.\nMore forgiving: Nothing.\nRiskier: Nothing.");

    RepairView view = RepairView.of(store.repair(id), store);
    assertThat(view.patch().author()).isEqualTo("gemini-3.7-flash");
    assertThat(view.diagnosis().model().cause()).isEqualTo("The classes were renamed.");
    assertThat(view.cost().modelCalls()).isEqualTo(3);
    assertThat(view.cost().usd()).isEqualByComparingTo(USD_A_CALL.add(USD_A_CALL));
    List<String> withheld =
        Withholding.assign(store.repair(id).dossier().breakage().load(store.blobs()))
            .withheldKeys()
            .stream()
            .map(row -> URI.create(row.get("link").plain()).getPath())
            .toList();
    assertThat(server.calls(Purpose.REVIEW).getFirst().text())
        .contains("+  return $('.card')", "probes (passed)", "<h2 class=\"label\">", "\"price\":")
        .doesNotContain(withheld);
  }

  @Test
  void anApprovalShipsWhileTheReviewerHangs() {
    start();
    server.on(Purpose.REVIEW, hangs());
    String id = repair("shop", BY_MODEL);
    until(() -> !server.calls(Purpose.REVIEW).isEmpty());

    approve(id);

    assertThat(review(id, "summary").brief()).startsWith("Lines removed: 2.");
    server.close();
  }

  @Test
  void aBabblingReviewerLeavesThePlainSummary() {
    start();
    server.on(
        Purpose.REVIEW,
        says(
            Json.write(
                Map.of("changed", "la ".repeat(500), "moreForgiving", "la", "riskier", "la"))));
    String id = repair("shop", BY_MODEL);
    until(() -> store.repair(id).cost().modelCalls() == 3);

    approve(id);

    assertThat(RepairView.of(store.repair(id), store).review().reviewer()).isEqualTo("summary");
  }

  @Test
  void twentyRepairsAtOnceStayUnderTheDaysCap() {
    // There is room for the worst case of one patch, and for some ten calls as they really cost.
    start("PATCHWRIGHT_CAP_DAY", "0.18", "PATCHWRIGHT_REVIEWER_MODEL", "off");
    CountDownLatch allStarted = new CountDownLatch(1);
    server.on(Purpose.DIAGNOSIS, after(allStarted, diagnosis()));
    List<String> ids =
        IntStream.range(0, 20).mapToObj(number -> repair("shop" + number, BY_MODEL)).toList();
    allStarted.countDown();
    until(() -> ids.stream().allMatch(id -> store.repair(id).state().waiting()));

    List<Repair> repairs = ids.stream().map(store::repair).toList();
    CostReport report = CostReport.of(store.list(Tables.MODEL_CALLS.all()));
    assertThat(report.calls()).isEqualTo(server.calls().size());
    assertThat(report.usd())
        .isPositive()
        .isLessThanOrEqualTo(new BigDecimal("0.18"))
        .isEqualByComparingTo(
            repairs.stream().map(Repair::cost).reduce(Cost.NONE, Cost::plus).usd());
    assertThat(repairs)
        .filteredOn(repair -> repair.state() != State.AWAITING_APPROVAL)
        .hasSizeGreaterThan(10)
        .allSatisfy(
            repair -> assertThat(repair.status().reason()).contains("for one day, $0.18, is met"));
  }

  @Test
  void aRateLimitIsWaitedOutAsATemporalRetry() {
    start();
    server.on(Purpose.PATCH, rateLimits(540), patch(Shop.RIGHT));
    String id = repair("shop", BY_MODEL);
    until(() -> store.repair(id).cost().modelCalls() == 2);

    shop.temporal().sleep(Duration.ofSeconds(200));
    assertThat(server.calls(Purpose.PATCH)).hasSize(1);

    shop.temporal().sleep(Duration.ofSeconds(400));
    shop.once(id, State.AWAITING_APPROVAL);
    assertThat(server.calls(Purpose.DIAGNOSIS)).hasSize(1);
  }

  @Test
  void serverErrorsAreRetriedABoundedNumberOfTimesAndTheKeyIsKeptNowhere() throws IOException {
    start();
    server.on(Purpose.DIAGNOSIS, fails(500, "No luck with " + KEY));
    String id = repair("shop", BY_MODEL);
    until(() -> store.repair(id).cost().modelCalls() > 0);

    shop.temporal().sleep(Duration.ofMinutes(5));

    assertThat(shop.once(id, State.UNPROVEN).status().reason()).contains("500", "No luck");
    assertThat(server.calls()).hasSize(ModelActivities.TRIES);
    assertThat(
            shop.temporal()
                .getWorkflowClient()
                .fetchHistory(RepairWorkflow.workflowId(id))
                .getHistory()
                .toString())
        .contains("No luck")
        .doesNotContain(KEY);
    assertThat(Files.readString(folder.resolve("patchwright.db-wal"), StandardCharsets.ISO_8859_1))
        .contains("No luck")
        .doesNotContain(KEY);
  }

  @Test
  void healthyChecksCallNoModel() {
    start();
    shop.add("shop", BY_MODEL, Shop.LIVE, Shop.BEFORE);
    Desk desk = Desk.on(store, shop.temporal().getWorkflowClient());

    for (List<String> names :
        List.of(Shop.NAMES, Shop.NAMES.reversed(), Shop.NAMES.subList(1, 12))) {
      Blob page = Blob.of(Shop.page("product", "name", names));
      Check check = desk.sources().check("shop", null, new PageInput.Upload(page, "UTF-8"));
      assertThat(check.judgement().outcome()).isEqualTo(Outcome.HEALTHY);
    }

    assertThat(server.calls()).isEmpty();
  }

  @Test
  void aSourceWithCookiesShowsNoModelItsPagesUntilItSaysSo() {
    start();
    Settings withCookies =
        Settings.of(Request.get(Shop.URL).withCookies(Map.of("session", "${SESSION}")), null);

    String reviewed = repair("free", withCookies);
    review(reviewed, "summary");
    String refused = repair("private", withCookies.withPatchers(List.of(Patcher.MODEL)));

    assertThat(shop.once(refused, State.UNPROVEN).status().reason())
        .contains("secrets or cookies", "patchwright models private on");
    assertThat(server.calls()).isEmpty();
    review(repair("allowed", withCookies.withModels(ModelUse.ON)), "gemma-4-31b-it");
  }

  @Test
  void aReplayCanNameAnotherModelWhosePriceIsKnown() {
    start("PATCHWRIGHT_MODEL_PRICES", "gemini-other=3/15");
    String first = repair("shop", Settings.of(Request.get(Shop.URL), null));
    shop.once(first, State.AWAITING_APPROVAL);
    RepairDesk desk = Desk.on(store, shop.temporal().getWorkflowClient()).repairs();

    String priced = desk.replay(first, null, "gemini-other", null, "tester").id();
    assertThat(shop.once(priced, State.AWAITING_APPROVAL).proposal().patch().author())
        .isEqualTo("gemini-other");

    String unpriced = desk.replay(priced, null, "gemini-dear", null, "tester").id();
    assertThat(shop.once(unpriced, State.UNPROVEN).status().reason())
        .contains("PATCHWRIGHT_MODEL_PRICES");
  }

  @Test
  void withoutAModelADefaultRepairNeverSpeaksOfOne() {
    start(Map.of());
    shop.add("shop", Settings.of(Request.get(Shop.URL), null), Shop.LIVE, Shop.BEFORE);
    Handover handover =
        shop.drift(
            "shop",
            Shop.page(
                "card",
                "label",
                List.of("Maple spoon", "Nickel sieve", "Oak board", "Pewter jug")));
    shop.runs().carryOut(handover);

    shop.once(handover.opened(), State.NEEDS_EXAMPLES);

    assertThat(store.list(Tables.EVENTS.all()))
        .extracting(Event::text)
        .noneMatch(text -> text.contains("model"));
  }
}
