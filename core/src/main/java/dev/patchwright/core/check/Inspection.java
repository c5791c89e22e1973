package dev.patchwright.core.check;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.source.Baseline;
import org.jspecify.annotations.Nullable;

/**
 * A page that has been judged and not yet recorded.
 *
 * @param output null where no page came
 * @param knownBreak the repair whose page has the same layout as this drifted one
 */
public record Inspection(
    Judgement judgement, @Nullable Baseline output, @Nullable String knownBreak) {
  public static Inspection withoutPage(Outcome outcome, String reason) {
    return new Inspection(Judgement.of(outcome, reason), null, null);
  }
}
