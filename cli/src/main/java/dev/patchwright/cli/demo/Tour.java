package dev.patchwright.cli.demo;

import static java.util.Objects.requireNonNull;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reports;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.fauxpost.Edition;
import dev.patchwright.fauxpost.Fauxpost;
import dev.patchwright.fauxpost.Tier;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.api.RepairView;
import dev.patchwright.ui.desk.Desk;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The whole job with nobody at the keyboard: break, notice, repair, prove, approve, check. */
final class Tour {
  private static final Duration REPAIR_WITHIN = Duration.ofMinutes(10);

  private final Fauxpost site;
  private final Desk desk;
  private final Terminal terminal;
  private final boolean json;
  private long lastEvent;

  Tour(Fauxpost site, Desk desk, Terminal terminal, boolean json) {
    this.site = site;
    this.desk = desk;
    this.terminal = terminal;
    this.json = json;
  }

  int run(Edition broken) {
    Tier tier = requireNonNull(broken.tier());
    terminal.progress(
        "%nBreaking the site (%s, seed %d). %s"
            .formatted(tier.label(), broken.seed(), tier.description()));
    site.show(broken);
    Instant start = desk.store().now();
    Check check = desk.sources().check(FauxpostDemo.SOURCE, null, null);
    if (check.repair() == null) {
      throw Refusal.unprocessable("The break was not noticed: " + check.judgement().reason());
    }
    String id = check.repair();
    Repair repair =
        desk.store()
            .await(() -> tellStages(id, start), now -> now.state() != State.WORKING, REPAIR_WITHIN);
    RepairView view = RepairView.of(repair, desk.store());
    if (view.patch() == null || view.proof() == null) {
      finish(view, null, "No fix could be proven, so nothing was shipped.");
      return Exit.UNPROVEN;
    }
    if (!json) {
      Reports.patch(terminal, view.patch().author(), view.patch().note(), view.patch().diff());
      Reports.proof(terminal, view.proof());
      terminal.line("");
    }
    Repair shipped = desk.repairs().approve(id, view.patch().sha256().hex(), "demo");
    tellStages(id, start);
    Outcome outcome = desk.sources().check(FauxpostDemo.SOURCE, null, null).judgement().outcome();
    Truth truth = Truth.of(broken, site.url(), desk.sources().records(FauxpostDemo.SOURCE));
    finish(
        RepairView.of(shipped, desk.store()),
        truth,
        "The next check is %s. %s".formatted(outcome, truth.sentence()));
    return outcome == Outcome.HEALTHY && truth.whole() ? Exit.DONE : Exit.FAILED;
  }

  /** Returns the repair as it stood before the log was read, so its last stage has been told. */
  private Repair tellStages(String id, Instant start) {
    Repair repair = desk.store().repair(id);
    for (Event event : desk.store().list(Tables.EVENTS.all().tagged(id).after(lastEvent))) {
      terminal.progress(
          "%6d ms  %-10s %s"
              .formatted(
                  Duration.between(start, event.at()).toMillis(), event.kind(), event.text()));
      lastEvent = event.number();
    }
    return repair;
  }

  private void finish(RepairView repair, @Nullable Truth records, String sentence) {
    if (json) {
      terminal.json(new Result(repair, records));
    } else {
      terminal.heading(sentence);
    }
  }

  private record Result(RepairView repair, @Nullable Truth records) {}
}
