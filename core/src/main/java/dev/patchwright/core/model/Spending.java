package dev.patchwright.core.model;

import java.math.BigDecimal;

/** The running total under one cap: of a repair, a day or a month. */
public record Spending(String id, BigDecimal spent, BigDecimal reserved) {
  public static Spending none(String id) {
    return new Spending(id, BigDecimal.ZERO, BigDecimal.ZERO);
  }

  public Spending plus(BigDecimal moreSpent, BigDecimal moreReserved) {
    return new Spending(id, spent.add(moreSpent), reserved.add(moreReserved));
  }
}
