package dev.patchwright.core.repair;

import java.math.BigDecimal;

/** What was spent on models. */
public record Cost(int modelCalls, BigDecimal usd) {
  public static final Cost NONE = new Cost(0, BigDecimal.ZERO);

  public Cost plus(Cost other) {
    return new Cost(modelCalls + other.modelCalls, usd.add(other.usd));
  }
}
