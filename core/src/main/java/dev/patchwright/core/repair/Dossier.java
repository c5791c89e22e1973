package dev.patchwright.core.repair;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Judgement;
import java.time.Instant;
import java.util.List;

/**
 * What a repair starts from. It is all that a replay needs.
 *
 * @param revision of the source when it broke; a patch is promoted only over this one
 * @param brokenRows what the live parser gave on the page that broke it
 * @param firstCheck the first one that went wrong, at {@code since}
 */
public record Dossier(
    long revision,
    BreakageRef breakage,
    Judgement judgement,
    Hash brokenRows,
    String firstCheck,
    Instant since,
    List<Patcher> patchers) {
  public Dossier with(BreakageRef changed) {
    return new Dossier(revision, changed, judgement, brokenRows, firstCheck, since, patchers);
  }

  public Dossier replayed(long atRevision, List<Patcher> order) {
    return new Dossier(atRevision, breakage, judgement, brokenRows, firstCheck, since, order);
  }
}
