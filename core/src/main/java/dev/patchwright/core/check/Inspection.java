package dev.patchwright.core.check;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.source.Baseline;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A page that has been judged and not yet recorded.
 *
 * @param output null where no page came
 * @param knownBreak the repair whose page has the same layout as this drifted one
 */
public record Inspection(
    Judgement judgement, @Nullable Baseline output, @Nullable String knownBreak, Spread spread) {
  public static Inspection of(Judgement judgement, Baseline output, @Nullable String knownBreak) {
    return new Inspection(judgement, output, knownBreak, Spread.NONE);
  }

  public static Inspection withoutPage(Outcome outcome, String reason) {
    return new Inspection(Judgement.of(outcome, reason), null, null, Spread.NONE);
  }

  public Outcome outcome() {
    return judgement.outcome();
  }

  public Inspection asPartOf(String repair) {
    return new Inspection(judgement, output, repair, spread);
  }

  public Inspection with(Spread changed) {
    return new Inspection(judgement, output, knownBreak, changed);
  }

  /** The records are as good as any, but the check must not pass for a plain success. */
  public Inspection healedBy(List<BrowserRun.Healing> healings) {
    if (healings.isEmpty() || outcome() != Outcome.HEALTHY) {
      return this;
    }
    String warning =
        Stream.concat(
                healings.stream().map(BrowserRun.Healing::sentence),
                Stream.ofNullable(spread.warning()))
            .distinct()
            .collect(joining(" "));
    return withReason(warning)
        .with(new Spread(spread.whole(), spread.before(), spread.others(), warning, true));
  }

  public Inspection withReason(String reason) {
    return new Inspection(
        new Judgement(outcome(), reason, judgement.findings()), output, knownBreak, spread);
  }
}
