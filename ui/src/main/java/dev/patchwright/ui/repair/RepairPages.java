package dev.patchwright.ui.repair;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.api.DownloadsApi;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.RepairDesk;
import dev.patchwright.ui.desk.TakeHome;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.page.ScrapedPage;
import dev.patchwright.ui.page.Screens;
import dev.patchwright.ui.page.Typed;
import io.javalin.http.Context;
import java.util.List;
import java.util.stream.Stream;

/** The list of repairs, and each one's card with its actions. */
public final class RepairPages {
  private static final String ONE = "/repairs/{id}";
  private static final int ENDED_SHOWN = 50;

  private final Store store;
  private final RepairDesk repairs;
  private final Cards cards;

  public RepairPages(Desk desk, Cards cards) {
    this.store = desk.store();
    this.repairs = desk.repairs();
    this.cards = cards;
  }

  public record Queue(List<Repair> open, List<Repair> ended) {}

  public void addTo(Screens screens) {
    screens.page("/repairs", "repair/list", _ -> queue());
    screens.page(ONE, "repair/page", call -> cards.of(repair(call), Gate.by(call)));
    screens.fragment(ONE + "/attempts/{sha256}", "repair/trial", this::trial);
    screens
        .routes()
        .get(
            ONE + "/attempts/{sha256}/parser.js",
            call -> download(call, ".js", store.blobs().get(attempt(call).patch().sha256())));
    screens
        .routes()
        .get(
            ONE + "/attempts/{sha256}/fix.patch",
            call ->
                download(
                    call,
                    ".patch",
                    TakeHome.gitPatch(
                        store, repair(call), attempt(call), call.queryParam("path"))));
    screens
        .routes()
        .get(ONE + "/bundle.zip", call -> DownloadsApi.bundle(call, store, repair(call)));
    screens
        .routes()
        .get(
            ONE + "/before",
            call -> show(call, breakage(call).evidence().baselines().getFirst().page()));
    screens.routes().get(ONE + "/after", call -> show(call, breakage(call).page()));
    screens.action(
        ONE + "/approve",
        call -> repairs.approve(id(call), Parts.of(call).text("sha256"), Gate.by(call)));
    screens.action(
        ONE + "/reject",
        call ->
            repairs.reject(
                id(call),
                requireNonNullElse(Parts.of(call).optionalText("reason"), ""),
                Gate.by(call)));
    screens.action(
        ONE + "/rows", call -> repairs.examples(id(call), Typed.tickedRows(call), Gate.by(call)));
    screens.action(
        ONE + "/examples",
        call ->
            repairs.examples(
                id(call), Parts.of(call, SizeLimit.EXAMPLES).examples(), Gate.by(call)));
    screens.action(ONE + "/patch", this::patch);
    screens.actionThenGo(ONE + "/replay", this::replay);
  }

  /** Those that wait longest come first. */
  public static List<Repair> open(Store store) {
    return Stream.of(State.values())
        .filter(State::open)
        .flatMap(state -> store.list(Tables.REPAIRS.all().tagged(state.toString())).stream())
        // One that moves on between two queries is found by both.
        .collect(toMap(Repair::id, repair -> repair, (_, later) -> later))
        .values()
        .stream()
        .sorted(comparing(Repair::openedAt))
        .toList();
  }

  private Queue queue() {
    List<Repair> open = open(store);
    List<Repair> ended =
        store.list(Tables.REPAIRS.all().last(open.size() + ENDED_SHOWN)).stream()
            .filter(repair -> !repair.state().open())
            .limit(ENDED_SHOWN)
            .toList();
    return new Queue(open, ended);
  }

  private Trial trial(Context call) {
    Attempt attempt = attempt(call);
    return Trial.of(repair(call), attempt, store.blobs().getRows(attempt.rows()), store.blobs());
  }

  private void patch(Context call) {
    Parser live = Parser.load(store.blobs(), breakage(call).live());
    // With other line ends, every line would count as changed.
    repairs.patch(
        id(call),
        Typed.parser(call, live.source().contains("\r\n") ? "\r\n" : "\n"),
        Gate.by(call));
  }

  private String replay(Context call) {
    List<Patcher> patchers = Parts.of(call).optional("patchers", Patcher::parseAll);
    return "/repairs/" + repairs.replay(id(call), patchers, null, null, Gate.by(call)).id();
  }

  private void download(Context call, String extension, Blob content) {
    Screens.download(call, repair(call).source() + extension, content);
  }

  private void show(Context call, PageRef page) {
    ScrapedPage.send(call, store.blobs().get(page.body()), page.charset());
  }

  /** One patch can be tried twice, on other evidence; its proof tells the two apart. */
  private Attempt attempt(Context call) {
    Repair repair = repair(call);
    String proof = call.queryParam("proof");
    return Stream.concat(
            Stream.ofNullable(repair.proposal()), repair.attempts().reversed().stream())
        .filter(attempt -> attempt.patch().sha256().hex().equals(call.pathParam("sha256")))
        .filter(attempt -> proof == null || attempt.proof().hex().equals(proof))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.notFound(
                    "Repair %s has no such attempt. Reload its page.".formatted(repair.id())));
  }

  private BreakageRef breakage(Context call) {
    return repair(call).dossier().breakage();
  }

  private Repair repair(Context call) {
    return store.repair(id(call));
  }

  private static String id(Context call) {
    return call.pathParam("id");
  }
}
