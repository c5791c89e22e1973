package dev.patchwright.cli.files;

import dev.patchwright.cli.model.OneShotModels;
import dev.patchwright.cli.terminal.Reports;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.ui.api.RepairView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the repair command prints.
 *
 * @param advice why nothing was proven, and what would help
 */
record RepairReport(
    Outcome outcome,
    String diagnosis,
    List<Finding> findings,
    RepairView.@Nullable ProvenPatch patch,
    @Nullable Proof proof,
    List<Row> records,
    @Nullable String advice,
    List<Row> suggestions,
    Cost cost) {
  static RepairReport of(FileRepair repair, Blobs blobs, Cost cost) {
    Judgement judgement = repair.judgement();
    Conclusion conclusion = repair.conclusion();
    Attempt proven = conclusion instanceof Conclusion.Proposal(Attempt attempt) ? attempt : null;
    return new RepairReport(
        judgement.outcome(),
        judgement.reason(),
        judgement.findings(),
        proven == null ? null : RepairView.ProvenPatch.of(proven, blobs),
        proven == null ? null : blobs.getJson(proven.proof(), Proof.class),
        proven == null ? List.of() : blobs.getRows(proven.rows()),
        conclusion instanceof Conclusion.Impasse impasse ? impasse.advice() : null,
        conclusion instanceof Conclusion.Impasse impasse ? impasse.suggestedRows(blobs) : List.of(),
        cost);
  }

  void print(Terminal terminal) {
    Reports.diagnosis(terminal, diagnosis, findings);
    if (patch != null && proof != null) {
      Reports.patch(terminal, patch.author(), patch.note(), patch.diff());
      Reports.proof(terminal, proof);
    } else if (advice != null) {
      terminal.heading("No fix could be proven");
      terminal.line("  " + advice);
      Reports.suggestions(terminal, suggestions);
    } else {
      terminal.heading("The page after is %s, so there is nothing to patch.".formatted(outcome));
    }
    OneShotModels.tell(terminal, cost);
  }
}
