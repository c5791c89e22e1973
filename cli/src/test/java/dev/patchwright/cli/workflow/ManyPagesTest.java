package dev.patchwright.cli.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.patchwright.cli.rig.Workshop;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.ModelUse;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.rules.Sources;
import dev.patchwright.workflows.check.CheckWorkflow;
import dev.patchwright.workflows.repair.RepairWorkflow;
import dev.patchwright.workflows.setup.AddSourceWorkflow;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a crawl serves when some of its pages go wrong. */
class ManyPagesTest {
  private static final Crawl DETAILS =
      new Crawl(null, new Crawl.Details("link", Duration.ofDays(1)));

  @TempDir Path folder;
  @AutoClose private Trees site;
  @AutoClose private Workshop workshop;
  private Store store;

  @BeforeEach
  void start() throws IOException {
    site = new Trees();
    workshop =
        new Workshop(folder, Workshop.INTERPRETER, Map.of("PATCHWRIGHT_ALLOW_HOSTS", site.host()));
    store = workshop.store();
  }

  private void add(Crawl crawl) {
    AddSourceWorkflow.Order order =
        new AddSourceWorkflow.Order(
            "trees",
            Settings.of(Request.get("http://" + site.host() + "/"), null).withCrawl(crawl),
            store.blobs().put(Blob.of(Trees.LIST_PARSER)),
            Key.parse("link"),
            null,
            crawl.details() == null ? null : store.blobs().put(Blob.of(Trees.DETAIL_PARSER)),
            "tester");
    workshop.runs().execute(AddSourceWorkflow.class, "add", null, run -> run.run(order));
    assertThat(check().spread().whole()).isNotNull();
  }

  private Check check() {
    CheckWorkflow.Order order = new CheckWorkflow.Order("trees", null, null, null, false);
    return workshop.runs().execute(CheckWorkflow.class, "check", null, run -> run.run(order));
  }

  private List<String> served(String field) {
    return store.blobs().getRows(store.source("trees").published().rows()).stream()
        .map(row -> row.get(field).plain())
        .toList();
  }

  @Test
  void acceptingALaterPageSettlesItsAlarm() {
    add(new Crawl(new Crawl.Paging("a[rel=next]", 5), null));
    site.pages.compute(
        "/2",
        (_, page) ->
            page.replace("class=town>", "class=town>Near ").replace("ford<", "ford, Kent<"));
    assertThat(check().judgement().outcome()).isEqualTo(Outcome.DRIFTED);
    store.run(change -> new Sources(change, store.blobs()).accept("trees", null, "tester"));
    assertThat(check().judgement().outcome()).isEqualTo(Outcome.HEALTHY);
    assertThat(served("town")).hasSize(8).contains("Near Firford, Kent");
  }

  @Test
  void aListWhoseWayToTheNextPageIsGoneIsNotServedShort() {
    add(new Crawl(new Crawl.Paging("a[rel=next]", 5), null));
    String first =
        site.pages.compute("/", (_, page) -> page.replaceFirst("<a[^>]*rel=\"?next[^>]*>", "<a>"));
    assertThat(check().count()).isEqualTo(8);

    site.pages.put("/2", first);
    assertThat(check().judgement().reason()).contains("held back");
    assertThat(served("town")).hasSize(8);
  }

  @Test
  void aDetailPageThatIsGoneDoesNotHoldTheListBack() {
    add(DETAILS);
    site.pages.remove("/Ash");
    site.pages.compute("/", (_, page) -> page.replace("Elmford", "Oakham"));
    check();
    assertThat(served("town")).contains("Oakham");
  }

  @Test
  void whatAnEarlierDetailParserReadIsNotServed() {
    add(DETAILS);
    store.run(change -> {
      Source details = change.source("trees.details");
      change.put(details.with(details.live().revised()));
    });
    site.pages.remove("/Ash");
    check();
    assertThat(served("note")).startsWith("", "The Birch grows by the river.");
  }

  @Test
  void recordsThatAreServedAgainAreNoLongerSaidToBeHeldBack() {
    add(DETAILS);
    Map<String, String> all = Map.copyOf(site.pages);
    site.pages.keySet().retainAll(Set.of("/"));
    assertThat(check().judgement().reason()).contains("held back");
    site.pages.putAll(all);
    assertThat(check().judgement().reason()).doesNotContain("held back");
  }

  /** Redesigns every detail page, and returns the repair once it has stopped working. */
  private Repair redesignDetails(BinaryOperator<String> redesign) {
    site.pages.replaceAll(
        (path, page) -> page.contains("class=note") ? redesign.apply(path, page) : page);
    check();
    String id = store.source("trees.details").openRepair();
    return await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> store.repair(id), repair -> repair.state().waiting());
  }

  @Test
  void aDetailPatchIsPutToEveryKnownPage() {
    site.pages.put("/", Trees.list(Trees.MORE));
    add(DETAILS);

    Repair repair =
        redesignDetails((path, page) ->
            page.replace("class=note", path.equals("/Oak2") ? "class=aside" : "class=remark")
                .concat(path.equals("/Oak2") ? "<p class=remark>Closed on Mondays.</p>" : ""));

    assertThat(repair.dossier().breakage().others()).hasSize(14);
    assertThat(repair.attempts().getFirst().summary()).contains("/Oak2");
  }

  @Test
  void aDetailPatchGoesOnReadingThePagesThatWereNotRedesigned() {
    add(DETAILS);

    Repair repair =
        redesignDetails((path, page) ->
            path.equals("/Elm") ? page : page.replace("class=note", "class=remark"));
    workshop
        .runs()
        .repair(repair.id())
        .approve(
            new RepairWorkflow.Approval(repair.proposal().patch().sha256().hex(), "tester", null));
    workshop.once(repair.id(), State.SHIPPED);
    check();

    assertThat(store.source("trees.details").health().outcome()).isEqualTo(Outcome.HEALTHY);
    assertThat(served("note")).hasSize(4).allMatch(note -> note.endsWith("by the river."));
  }

  @Test
  void turningModelsOffForAListKeepsItsDetailPagesFromThemToo() {
    add(DETAILS);

    store.run(change ->
        new Sources(change, store.blobs())
            .configure("trees", it -> it.withModels(ModelUse.OFF), "Off.", "tester"));

    assertThat(store.source("trees.details").settings().allowsModels()).isFalse();
    assertThatThrownBy(() ->
            store.run(change ->
                new Sources(change, store.blobs())
                    .configure("trees.details", it -> it.withModels(ModelUse.ON), "On.", "tester")))
        .hasMessageContaining("of its list");
  }
}
