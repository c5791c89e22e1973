package dev.patchwright.core.source;

import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a source's latest checks went.
 *
 * @param check the last one's id; null before the first, and after the parser has changed
 * @param failures checks in a row that were blocked or unreachable
 * @param counts rows in the latest checks, oldest first
 * @param healed whether the last one was healthy only with a model's help
 */
public record Health(
    Outcome outcome,
    String reason,
    Instant at,
    @Nullable String check,
    int failures,
    List<Integer> counts,
    boolean healed) {
  private static final int COUNTS_KEPT = 30;

  public static Health first(Baseline baseline) {
    return new Health(
        Outcome.HEALTHY,
        "The source was added.",
        baseline.page().fetchedAt(),
        null,
        0,
        List.of(baseline.count()),
        false);
  }

  public Health after(Check next) {
    Outcome found = next.judgement().outcome();
    boolean failed = found == Outcome.BLOCKED || found == Outcome.UNREACHABLE;
    return new Health(
        found,
        next.judgement().reason(),
        next.at(),
        next.id(),
        failed ? failures + 1 : 0,
        countsThen(next.count()),
        next.spread().healed());
  }

  /** The parser or the evidence has changed, so the last check no longer speaks for the source. */
  public Health settled(Outcome now, String why) {
    return new Health(now, why, at, null, failures, counts, false);
  }

  /** For records that were read outside a check, as those of a patch that ships are. */
  public Health counting(int rows) {
    return new Health(outcome, reason, at, check, failures, countsThen(rows), healed);
  }

  private List<Integer> countsThen(int rows) {
    Stream<Integer> kept = counts.stream().skip(Math.max(0, counts.size() + 1 - COUNTS_KEPT));
    return Stream.concat(kept, Stream.of(rows)).toList();
  }
}
