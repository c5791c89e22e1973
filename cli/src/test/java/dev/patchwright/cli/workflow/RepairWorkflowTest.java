package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.patchwright.activities.Reconciler;
import dev.patchwright.cli.rig.Workshop;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.repair.Ticket;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Settings;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Scraper;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Repairs;
import dev.patchwright.store.rules.Tickets;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.repair.RepairWorkflow;
import io.temporal.failure.ApplicationFailure;
import io.temporal.testing.TestWorkflowEnvironment;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The workflows on Temporal's test server, where time can be skipped. */
class RepairWorkflowTest {
  private static final String URL = "https://fauxpost.example/";

  @TempDir Path folder;
  @AutoClose private Workshop workshop;
  private TestWorkflowEnvironment temporal;
  private Store store;
  private Runs runs;
  private volatile CompletableFuture<Void> sandboxOpen = CompletableFuture.completedFuture(null);

  private volatile CompletableFuture<Void> sandboxAsked = new CompletableFuture<>();

  @BeforeEach
  void start() {
    Sandbox gated =
        jobs -> {
          sandboxAsked.complete(null);
          sandboxOpen.join();
          return Workshop.INTERPRETER.run(jobs);
        };
    workshop = new Workshop(folder, gated, Map.of());
    temporal = workshop.temporal();
    store = workshop.store();
    runs = workshop.runs();
  }

  private void add(String name) {
    workshop.add(
        name,
        Settings.of(Request.get(URL), null),
        Scraper.BOARD.source(),
        Edition.original().html());
  }

  private Handover drift(String name) {
    add(name);
    return workshop.drift(name, Edition.broken(Tier.RENAMED_CLASSES, 1).html());
  }

  private Repair settled(Handover handover) {
    runs.carryOut(handover);
    return await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> store.repair(handover.opened()), repair -> repair.state().waiting());
  }

  private static String withoutTime(Edition edition) {
    return edition.html().replace("datetime=", "data-day=");
  }

  @Test
  void waitsAYearAndThenShips() {
    Handover handover = drift("jobs");
    runs.carryOut(handover);
    String sha256 =
        workshop.once(handover.opened(), State.AWAITING_APPROVAL).proposal().patch().sha256().hex();

    temporal.sleep(Duration.ofDays(366));

    assertThat(store.repair(handover.opened()).state()).isEqualTo(State.AWAITING_APPROVAL);
    runs.repair(handover.opened()).approve(new RepairWorkflow.Approval(sha256, "tester", null));
    workshop.once(handover.opened(), State.SHIPPED);
    assertThat(store.source("jobs").live().parser().hex()).isEqualTo(sha256);
  }

  @Test
  void anApprovalBeforeTheProposalShipsNothingEvenWithTheRightHash() {
    Handover twin = drift("twin");
    runs.carryOut(twin);
    Patch foreseen = workshop.once(twin.opened(), State.AWAITING_APPROVAL).proposal().patch();

    sandboxOpen = new CompletableFuture<>();
    Handover handover = drift("jobs");
    runs.carryOut(handover);
    runs.repair(handover.opened())
        .approve(new RepairWorkflow.Approval(foreseen.sha256().hex(), "tester", null));
    sandboxOpen.complete(null);

    await()
        .atMost(Duration.ofMinutes(1))
        .until(() ->
            store.list(Tables.EVENTS.all().of("jobs")).stream()
                .anyMatch(event -> event.kind() == Event.Kind.IGNORED));
    assertThat(workshop.once(handover.opened(), State.AWAITING_APPROVAL).proposal().patch())
        .isEqualTo(foreseen);
    assertThat(store.source("jobs").live().version()).isOne();
  }

  /** The workflow here starts over, as it does when a worker dies right after showing the card. */
  @Test
  void anApprovalOfACardThatTheRunHasForgottenStillShips() {
    Handover twin = drift("twin");
    runs.carryOut(twin);
    Attempt proposal = workshop.once(twin.opened(), State.AWAITING_APPROVAL).proposal();
    Handover handover = drift("jobs");
    String id = handover.opened();
    store.change(change -> new Repairs(change, id).conclude(new Conclusion.Proposal(proposal)));
    Ticket ticket = store.change(change -> Tickets.issue(change, change.repair(id), "tester"));

    sandboxOpen = new CompletableFuture<>();
    runs.carryOut(handover);
    runs.repair(id)
        .approve(
            new RepairWorkflow.Approval(proposal.patch().sha256().hex(), "tester", ticket.id()));
    sandboxOpen.complete(null);

    assertThat(workshop.once(id, State.SHIPPED).status().by()).isEqualTo("tester");
  }

  @Test
  void aRepairThatACrashKeptFromStartingIsStartedLater() {
    String id = drift("jobs").opened();
    new Reconciler(store, temporal.getWorkflowClient()).startWorking();
    assertThat(workshop.once(id, State.AWAITING_APPROVAL).proposal()).isNotNull();
  }

  @Test
  void aSecondSmallBreakSupersedesAPatchThatItDefeats() {
    add("jobs");
    String first = settled(workshop.drift("jobs", withoutTime(Edition.original()))).id();
    assertThat(workshop.drift("jobs", withoutTime(Edition.original().withTurnover(3))).closed())
        .isNull();
    assertThat(
            workshop
                .drift("jobs", withoutTime(Edition.original()).replace("href=", "data-to="))
                .closed())
        .isEqualTo(first);
  }

  @Test
  void withNoPatchOneMoreLossIsAnotherBreak() {
    add("jobs");
    String first = workshop.drift("jobs", withoutTime(Edition.original())).opened();
    assertThat(workshop.drift("jobs", withoutTime(Edition.original().withTurnover(3))).closed())
        .isNull();
    String emptied =
        withoutTime(Edition.original()).replaceAll("(?s)(<h2[^>]*>).*?</h2>", "$1</h2>");
    assertThat(workshop.drift("jobs", emptied).closed()).isEqualTo(first);
  }

  @Test
  void namesTheFieldThatIsGone() {
    Edition edition = Edition.broken(Tier.FIELD_GONE, 1);
    add("jobs");
    assertThat(settled(workshop.drift("jobs", edition.html())).status().reason())
        .contains('"' + edition.missingField().orElseThrow() + '"', "Retire");
  }

  @Test
  void aSignalWithoutItsFileDoesNotStrandTheRepair() {
    Repair repair = settled(drift("jobs"));
    RepairWorkflow run = runs.repair(repair.id());
    run.examples(null);
    run.patch(new RepairWorkflow.Submission(null, null));
    run.approve(
        new RepairWorkflow.Approval(repair.proposal().patch().sha256().hex(), "tester", null));
    assertThat(workshop.once(repair.id(), State.SHIPPED).proposal()).isEqualTo(repair.proposal());
  }

  @Test
  void aSandboxThatIsDownIsNamedAsTheCause() {
    add("jobs");
    store.run(change ->
        change.put(
            change
                .source("jobs")
                .with(change.source("jobs").settings().withOrigin(Origin.ELSEWHERE))));
    sandboxOpen =
        CompletableFuture.failedFuture(
            ApplicationFailure.newNonRetryableFailure("No cell starts.", "Down"));
    Handover handover = workshop.drift("jobs", withoutTime(Edition.original()));
    runs.carryOut(handover);
    temporal.sleep(Duration.ofHours(1));
    assertThat(settled(handover).status().reason()).contains("replay it", "No cell starts.");
  }

  @Test
  void anOldLayoutSeenDuringTheLastVerificationStopsAPatchThatCannotReadIt() {
    Repair repair = settled(drift("jobs"));
    workshop.drift("jobs", Edition.broken(Tier.RENAMED_CLASSES, 1).withTurnover(2).html());
    sandboxAsked = new CompletableFuture<>();
    sandboxOpen = new CompletableFuture<>();
    runs.repair(repair.id())
        .approve(
            new RepairWorkflow.Approval(repair.proposal().patch().sha256().hex(), "tester", null));

    sandboxAsked.join();
    workshop.drift("jobs", Edition.original().html());
    sandboxOpen.complete(null);

    assertThat(workshop.once(repair.id(), State.SUPERSEDED).status().reason())
        .contains("last verification");
    assertThat(store.source("jobs").live().version()).isOne();
  }
}
