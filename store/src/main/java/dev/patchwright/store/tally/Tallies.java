package dev.patchwright.store.tally;

import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Transaction;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts, within one transaction, what happened to one source. */
public final class Tallies {
  public static final String NO_PATCHER = "none";
  public static final String PERSON = "person";
  private static final int SHARDS = 4;

  private final Transaction transaction;
  private final int shard;

  public Tallies(Transaction transaction, String source) {
    this.transaction = transaction;
    this.shard = Math.floorMod(source.hashCode(), SHARDS);
  }

  public void checked(Outcome outcome) {
    add(Measure.CHECKS, BigDecimal.ONE, outcome);
  }

  /** {@code before} is null for a new repair. */
  public void changed(@Nullable Repair before, Repair after) {
    if (before != null) {
      if (before.state() == after.state() || !before.state().open()) {
        return;
      }
      add(Measure.OPEN_REPAIRS, BigDecimal.ONE.negate(), before.state());
    }
    if (after.state().open()) {
      add(Measure.OPEN_REPAIRS, BigDecimal.ONE, after.state());
    } else {
      add(Measure.ENDED_REPAIRS, BigDecimal.ONE, after.state(), patcher(after.proposal()));
    }
    if (after.state() == State.SHIPPED) {
      time(Measure.TIME_TO_REPAIR, after.openedAt(), after);
    } else if (after.state() == State.AWAITING_APPROVAL && before != null) {
      time(Measure.TIME_TO_PROPOSAL, before.status().at(), after);
    }
  }

  /** A call that was written off at its worst case stays so here: a counter may not fall. */
  public void billed(ModelCall before, ModelCall after) {
    add(
        Measure.MODEL_DOLLARS,
        after.cost().usd().subtract(before.cost().usd()).max(BigDecimal.ZERO),
        after.question().purpose());
    Map.<String, ToLongFunction<Tokens>>of(
            "input", Tokens::input, "output", Tokens::output, "thinking", Tokens::thinking)
        .forEach((kind, count) ->
            add(
                Measure.MODEL_TOKENS,
                BigDecimal.valueOf(
                    Math.max(
                        0, count.applyAsLong(after.tokens()) - count.applyAsLong(before.tokens()))),
                kind));
  }

  /** An author can be any model or person, and a label must be one of a few. */
  private static String patcher(@Nullable Attempt proposal) {
    if (proposal == null) {
      return NO_PATCHER;
    }
    if (proposal.patch().note().equals(Patch.OWN_NOTE)) {
      return PERSON;
    }
    return Stream.of(Patcher.values())
        .filter(patcher -> patcher.toString().equals(proposal.patch().author()))
        .findFirst()
        .orElse(Patcher.MODEL)
        .toString();
  }

  private void time(Measure histogram, Instant since, Repair repair) {
    BigDecimal seconds =
        BigDecimal.valueOf(
            Math.max(0, Duration.between(since, repair.status().at()).toMillis()), 3);
    add(histogram, BigDecimal.ONE, Histogram.bucketOf(seconds.doubleValue()));
    add(histogram, seconds, Histogram.SUM);
  }

  private void add(Measure measure, BigDecimal amount, Object... labels) {
    if (amount.signum() != 0) {
      Tally zero =
          new Tally(
              measure, Stream.of(labels).map(String::valueOf).toList(), shard, BigDecimal.ZERO);
      transaction.put(
          Tables.TALLIES, transaction.find(Tables.TALLIES, zero.id()).orElse(zero).plus(amount));
    }
  }
}
