package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Reports;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.repair.Review;
import dev.patchwright.core.repair.State;
import dev.patchwright.ui.api.RepairView;
import java.util.List;

/** How a repair reads in a terminal. */
final class RepairText {
  private RepairText() {}

  static void card(Terminal terminal, RepairView repair) {
    terminal.line(headline(repair));
    terminal.line(
        "Opened %s. Cost: %s.".formatted(Cells.ago(repair.openedAt()), Cells.cost(repair.cost())));
    Reports.diagnosis(terminal, repair.diagnosis().summary(), repair.diagnosis().findings());
    RepairView.ProvenPatch patch = repair.patch();
    Proof proof = repair.proof();
    if (patch != null && proof != null) {
      Reports.patch(terminal, patch.author(), patch.note(), patch.diff());
      terminal.line("%nsha256 %s".formatted(patch.sha256()));
      Reports.proof(terminal, proof);
    } else {
      terminal.heading(repair.state() == State.WORKING ? "Tried so far" : "No fix was proven");
      terminal.table(
          "AUTHOR,VERDICT,WHY",
          repair.attempts(),
          it -> List.of(it.author(), it.verdict().toString(), it.summary()));
      Reports.suggestions(terminal, repair.suggestions());
    }
    Review review = repair.review();
    if (review != null) {
      terminal.heading("Review, by %s (advisory)".formatted(review.reviewer()));
      terminal.line(review.brief().indent(2).stripTrailing());
    }
  }

  static String headline(RepairView repair) {
    return "Repair %s of %s: %s%s. %s"
        .formatted(
            repair.id(),
            repair.source(),
            repair.state(),
            repair.by() == null ? "" : " by " + repair.by(),
            repair.reason());
  }

  static void cardAndNextStep(Terminal terminal, RepairView repair) {
    card(terminal, repair);
    if (repair.state() == State.AWAITING_APPROVAL) {
      terminal.progress("%nNext: patchwright approve %s".formatted(repair.id()));
    } else if (repair.state().waiting()) {
      terminal.progress(
          "%nNext: patchwright examples %s FILE, or patchwright patch %1$s FILE"
              .formatted(repair.id()));
    }
  }
}
