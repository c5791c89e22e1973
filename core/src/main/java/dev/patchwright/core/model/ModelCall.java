package dev.patchwright.core.model;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.repair.Cost;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Locale;

/**
 * One line of the ledger.
 *
 * @param usd the most that the call can cost while it is open or lost; otherwise what it did cost
 * @param deadline after which a call that is still open is taken for lost
 */
public record ModelCall(
    String id,
    Question question,
    Instant at,
    Instant deadline,
    Stage stage,
    Tokens tokens,
    long millis,
    BigDecimal usd) {

  public enum Stage {
    OPEN,
    ANSWERED,
    /** The service refused it or was not reached, which costs nothing. */
    FAILED,
    /** No bill came back, as after a timeout or a crash, so the worst is assumed. */
    LOST;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public ModelCall answered(Tokens used, Price price, Duration took) {
    return new ModelCall(
        id, question, at, deadline, Stage.ANSWERED, used, took.toMillis(), price.of(used));
  }

  public ModelCall failed(Duration took) {
    return new ModelCall(
        id, question, at, deadline, Stage.FAILED, tokens, took.toMillis(), BigDecimal.ZERO);
  }

  public ModelCall lost(Duration took) {
    return new ModelCall(id, question, at, deadline, Stage.LOST, tokens, took.toMillis(), usd);
  }

  public Cost cost() {
    return stage == Stage.OPEN ? Cost.NONE : new Cost(1, usd);
  }

  public BigDecimal reserved() {
    return stage == Stage.OPEN ? usd : BigDecimal.ZERO;
  }

  public YearMonth month() {
    return YearMonth.from(at.atOffset(ZoneOffset.UTC));
  }
}
