package dev.patchwright.core.check;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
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
    Spread spread,
    @Nullable Validators validators,
    @Nullable String repair) {
  /** What the parser gave: on all pages, where all were read. */
  public @Nullable Baseline records() {
    return judgement.outcome() == Outcome.HEALTHY && spread.whole() != null
        ? spread.whole()
        : output;
  }

  /** What an approved stand-in read, where an outside job's own rows were wrong. */
  public @Nullable Baseline rescued() {
    return judgement.outcome() == Outcome.DRIFTED ? spread.whole() : null;
  }

  public int count() {
    Baseline records = records();
    return records == null ? 0 : records.count();
  }

  public Check withRepair(String repairId) {
    return new Check(id, source, at, version, judgement, output, spread, validators, repairId);
  }
}
