package dev.patchwright.core.check;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.fetch.Validators;
import dev.patchwright.core.source.Baseline;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One look at a source.
 *
 * @param output the page and what the live parser gave, right or wrong; null where no page came
 * @param validators with which the next fetch can ask whether the page has changed
 * @param repair set exactly where the outcome is drifted
 */
public record Check(
    String id,
    String source,
    Instant at,
    int version,
    Judgement judgement,
    @Nullable Baseline output,
    @Nullable Validators validators,
    @Nullable String repair) {
  public int count() {
    return output == null ? 0 : output.count();
  }

  public Check withRepair(String repairId) {
    return new Check(id, source, at, version, judgement, output, validators, repairId);
  }
}
