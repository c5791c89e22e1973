package dev.patchwright.ui.demo;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.display.RecordTable;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.page.ScrapedPage;
import dev.patchwright.ui.page.Screens;
import dev.patchwright.ui.repair.Card;
import dev.patchwright.ui.repair.Cards;
import dev.patchwright.ui.source.Output;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Break a site, watch the repair, approve it. */
public final class DemoPages {
  private static final List<Patcher> MODEL_ALONE = List.of(Patcher.MODEL);

  private final Desk desk;
  private final Store store;
  private final DemoSite site;
  private final Cards cards;

  public DemoPages(Desk desk, DemoSite site, Cards cards) {
    this.desk = desk;
    this.store = desk.store();
    this.site = site;
    this.cards = cards;
  }

  /**
   * The three columns.
   *
   * @param reading what the live parser gives now
   * @param card of the repair that the last break led to
   */
  public record Stage(DemoSite site, Source source, RecordTable reading, @Nullable Card card) {
    public boolean byModel() {
      return source.settings().patchers().equals(MODEL_ALONE);
    }

    /** Changes with the page, so that the frame loads it again. */
    public String framePath() {
      return "/demo/site?edition=" + Blob.of(site.html()).hash();
    }
  }

  public void addTo(Screens screens) {
    screens.page("/demo", "demo/page", call -> stage(Gate.by(call)));
    screens
        .routes()
        .get("/demo/site", call -> ScrapedPage.send(call, Blob.of(site.html()), "UTF-8"));
    screens.action("/demo/restore", call -> restore(Gate.by(call)));
    screens.action(
        "/demo/break",
        call -> {
          Parts parts = Parts.of(call);
          redesign(named(parts.text("redesign")), parts.flag("model"), Gate.by(call));
        });
  }

  private Stage stage(String viewer) {
    Source source =
        store
            .find(Tables.SOURCES, site.source().name())
            .orElseThrow(
                () -> Refusal.notFound("The demo's source was deleted. Start the demo again."));
    Card card =
        store.list(Tables.REPAIRS.all().of(source.name()).last(1)).stream()
            .filter(repair -> isCurrent(repair, source))
            .map(repair -> cards.of(repair, viewer))
            .findFirst()
            .orElse(null);
    return new Stage(site, source, Output.of(source, store.blobs()).newest().oddFirst(), card);
  }

  /** Starting over raises the revision, and takes a shipped patch back. */
  private boolean isCurrent(Repair repair, Source source) {
    return repair.dossier().revision() == source.live().revision()
        || source.live().version() != site.source().live().version();
  }

  /** Each redesign is made to break the original scraper, so each starts from that. */
  private synchronized void redesign(DemoSite.Redesign redesign, boolean byModel, String by) {
    if (byModel && !site.hasModel()) {
      throw Refusal.conflict(
          "No model is configured. Set GEMINI_API_KEY, and start the demo again.");
    }
    restore(by);
    String name = site.source().name();
    desk.sources().patchers(name, byModel ? MODEL_ALONE : site.source().settings().patchers(), by);
    site.show(redesign);
    desk.sources().check(name, null, null);
  }

  private synchronized void restore(String by) {
    if (site.shown().isPresent()) {
      site.restore();
      desk.sources().startOver(site.source(), by);
    }
  }

  private DemoSite.Redesign named(String id) {
    return site.redesigns().stream()
        .filter(redesign -> redesign.id().equals(id))
        .findFirst()
        .orElseThrow(() ->
            Refusal.badInput(
                "The site has no redesign \"%s\". Choose one from the list.".formatted(id)));
  }
}
