package dev.patchwright.store.rules;

import static java.util.Comparator.comparing;

import dev.patchwright.core.Ids;
import dev.patchwright.core.model.Answer;
import dev.patchwright.core.model.Caps;
import dev.patchwright.core.model.Dollars;
import dev.patchwright.core.model.ModelCall;
import dev.patchwright.core.model.Question;
import dev.patchwright.core.model.Spending;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import dev.patchwright.store.tally.Tallies;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The accounts of model calls. A call's worst case is reserved before it is made, in the same
 * transaction that checks the caps, so no number of concurrent repairs can pass one.
 */
public final class Ledger {
  /** What came of asking to make a call. */
  public sealed interface Admission {}

  public record Reserved(ModelCall call) implements Admission {}

  /**
   * The call does not fit under a cap.
   *
   * @param forNow it would fit but for what open calls have reserved, most of which comes back
   */
  public record Capped(String why, boolean forNow) implements Admission {}

  private final Change change;

  public Ledger(Change change) {
    this.change = change;
  }

  public Admission reserve(Question question, BigDecimal worstCase, Duration within, Caps caps) {
    writeOffAbandoned(question);
    Instant now = change.now();
    ModelCall call =
        new ModelCall(
            Ids.next(),
            question,
            now,
            now.plus(within),
            ModelCall.Stage.OPEN,
            Tokens.NONE,
            0,
            worstCase);
    Optional<Capped> capped =
        Stream.of(Caps.Scope.values())
            .flatMap(scope -> objection(call, scope, caps.of(scope)).stream())
            .min(comparing(Capped::forNow));
    if (capped.isPresent()) {
      return capped.get();
    }
    book(call, BigDecimal.ZERO, worstCase);
    return new Reserved(call);
  }

  /** Safe to repeat. A bill that comes after its call was written off corrects the books. */
  public void settle(ModelCall ended) {
    ModelCall before = change.find(Tables.MODEL_CALLS, ended.id()).orElseThrow();
    Cost more =
        new Cost(
            ended.cost().modelCalls() - before.cost().modelCalls(),
            ended.cost().usd().subtract(before.cost().usd()));
    new Tallies(change, ended.question().source()).billed(before, ended);
    book(ended, more.usd(), before.reserved().negate());
    change
        .find(Tables.REPAIRS, ended.question().repair())
        .ifPresent(repair -> change.put(repair.with(repair.cost().plus(more))));
  }

  public void settle(ModelCall ended, Answer answer) {
    settle(ended);
    change.put(Tables.ANSWERS, answer);
  }

  /** A question that is asked again while its call is open has outlived the worker that made it. */
  private void writeOffAbandoned(Question asked) {
    for (ModelCall open :
        change.list(Tables.MODEL_CALLS.all().tagged(ModelCall.Stage.OPEN.toString()))) {
      if (open.question().equals(asked) || open.deadline().isBefore(change.now())) {
        settle(open.lost(Duration.ZERO));
      }
    }
  }

  private Optional<Capped> objection(ModelCall call, Caps.Scope scope, BigDecimal cap) {
    Spending spending = spending(call, scope);
    BigDecimal room = cap.subtract(spending.spent()).subtract(call.usd());
    if (call.usd().signum() == 0 || room.compareTo(spending.reserved()) >= 0) {
      return Optional.empty();
    }
    String why =
        "The cap on model spending for one %s, %s, is met: %s is spent, and the next call could cost %s. Raise %s%s, then replay the repair."
            .formatted(
                scope.name().toLowerCase(Locale.ROOT),
                Dollars.format(cap),
                Dollars.format(spending.spent()),
                Dollars.format(call.usd()),
                scope.setting(),
                scope == Caps.Scope.REPAIR ? "" : " or wait for the next one");
    return Optional.of(new Capped(why, room.signum() >= 0));
  }

  private void book(ModelCall call, BigDecimal spent, BigDecimal reserved) {
    change.put(Tables.MODEL_CALLS, call);
    for (Caps.Scope scope : Caps.Scope.values()) {
      change.put(Tables.SPENDING, spending(call, scope).plus(spent, reserved));
    }
  }

  /** A call counts towards the day on which it was reserved, whenever it ends. */
  private Spending spending(ModelCall call, Caps.Scope scope) {
    String id =
        switch (scope) {
          case REPAIR -> "repair-" + call.question().repair();
          case DAY -> "day-" + LocalDate.ofInstant(call.at(), ZoneOffset.UTC);
          case MONTH -> "month-" + call.month();
        };
    return change.find(Tables.SPENDING, id).orElseGet(() -> Spending.none(id));
  }
}
