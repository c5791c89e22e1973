package dev.patchwright.ui.api;

import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Outline;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import org.jspecify.annotations.Nullable;

/** Where an outside job's data was, and where the proven patch finds it. */
public record SelectorChange(Outline before, Outline after) {
  /** Null but for a proven repair of such a job. */
  static @Nullable SelectorChange of(Repair repair, Store store) {
    Attempt proposal = repair.proposal();
    if (proposal == null) {
      return null;
    }
    return store
        .find(Tables.OUTLINES, proposal.patch().sha256().hex())
        .flatMap(after ->
            store
                .find(Tables.OUTLINES, repair.dossier().breakage().live().hex())
                .map(before -> new SelectorChange(before, after)))
        .orElse(null);
  }
}
