package dev.patchwright.ui.repair;

import static dev.patchwright.ui.http.RepairActions.id;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.Store;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.RepairDesk;
import dev.patchwright.ui.http.Attachment;
import dev.patchwright.ui.http.RepairActions;
import dev.patchwright.ui.page.ScrapedPage;
import dev.patchwright.ui.page.Screens;
import dev.patchwright.ui.page.Typed;
import io.javalin.http.Context;
import java.util.stream.Stream;

/** The list of repairs, and each one's card with its actions. */
public final class RepairPages {
  private static final String ONE = "/repairs/{id}";
  private static final String ATTEMPT = ONE + "/attempts/{sha256}";

  private final Store store;
  private final RepairDesk repairs;
  private final Cards cards;

  public RepairPages(Desk desk, Cards cards) {
    this.store = desk.store();
    this.repairs = desk.repairs();
    this.cards = cards;
  }

  public void addTo(Screens screens) {
    screens.page("/repairs", "repair/list", _ -> Queue.of(store));
    screens.page(ONE, "repair/page", call -> cards.of(repair(call), Gate.by(call)));
    screens.fragment(ATTEMPT, "repair/trial", this::trial);
    screens.routes().get(ATTEMPT + "/parser.js", this::download);
    screens.routes().get(ONE + "/before", this::pageBefore);
    screens.routes().get(ONE + "/after", call -> show(call, breakage(call).page()));

    RepairActions actions = new RepairActions(repairs);
    screens.action(ONE + "/approve", actions::approve);
    screens.action(ONE + "/reject", actions::reject);
    screens.action(ONE + "/examples", actions::examples);
    screens.action(ONE + "/rows", this::confirmRows);
    screens.action(ONE + "/patch", this::patch);
    screens.actionThenGo(ONE + "/replay", call -> "/repairs/" + actions.replay(call).id());
  }

  private Trial trial(Context call) {
    Repair repair = repair(call);
    Attempt attempt = attempt(call, repair);
    return Trial.of(repair, attempt, store.blobs().getRows(attempt.rows()), store.blobs());
  }

  private void download(Context call) {
    Repair repair = repair(call);
    Blob parser = store.blobs().get(attempt(call, repair).patch().sha256());
    Attachment.sendText(call, repair.source() + ".js", parser);
  }

  private void pageBefore(Context call) {
    show(call, breakage(call).evidence().baselines().getFirst().page());
  }

  private void show(Context call, PageRef page) {
    ScrapedPage.send(call, store.blobs().get(page.body()), page.charset());
  }

  private void confirmRows(Context call) {
    repairs.examples(id(call), Typed.tickedRows(call), Gate.by(call));
  }

  private void patch(Context call) {
    Parser live = Parser.load(store.blobs(), breakage(call).live());
    // With other line ends, every line would count as changed.
    String lineEnd = live.source().contains("\r\n") ? "\r\n" : "\n";
    repairs.patch(id(call), Typed.parser(call, lineEnd), Gate.by(call));
  }

  /** One patch can be tried twice, on other evidence; its proof tells the two apart. */
  private static Attempt attempt(Context call, Repair repair) {
    String proof = call.queryParam("proof");
    return Stream.concat(
            Stream.ofNullable(repair.proposal()), repair.attempts().reversed().stream())
        .filter(attempt -> attempt.patch().sha256().hex().equals(call.pathParam("sha256")))
        .filter(attempt -> proof == null || attempt.proof().hex().equals(proof))
        .findFirst()
        .orElseThrow(() ->
            Refusal.notFound(
                "Repair %s has no such attempt. Reload its page.".formatted(repair.id())));
  }

  private BreakageRef breakage(Context call) {
    return repair(call).dossier().breakage();
  }

  private Repair repair(Context call) {
    return store.repair(id(call));
  }
}
