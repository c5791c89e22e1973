package dev.patchwright.ui.repair;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.ui.display.RecordTable;
import dev.patchwright.ui.display.SideBySide;
import java.util.List;

/** An attempt in full: what it changed, what the verifier found, and what it read. */
public record Trial(
    String repair, Attempt attempt, SideBySide diff, Proof proof, RecordTable rows) {
  static Trial of(Repair repair, Attempt attempt, List<Row> rows, Blobs blobs) {
    return new Trial(
        repair.id(),
        attempt,
        SideBySide.of(
            Parser.load(blobs, repair.dossier().breakage().live()),
            Parser.load(blobs, attempt.patch().sha256())),
        blobs.getJson(attempt.proof(), Proof.class),
        RecordTable.of(rows));
  }
}
