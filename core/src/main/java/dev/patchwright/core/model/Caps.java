package dev.patchwright.core.model;

import java.math.BigDecimal;

/** The most that may be spent on models, in dollars. Days and months are UTC's. */
public record Caps(BigDecimal repair, BigDecimal day, BigDecimal month) {
  public static final Caps DEFAULT =
      new Caps(BigDecimal.ONE, BigDecimal.TEN, BigDecimal.valueOf(50));

  /** What a cap is for. */
  public enum Scope {
    REPAIR,
    DAY,
    MONTH;

    public String setting() {
      return "PATCHWRIGHT_CAP_" + name();
    }
  }

  public BigDecimal of(Scope scope) {
    return switch (scope) {
      case REPAIR -> repair;
      case DAY -> day;
      case MONTH -> month;
    };
  }
}
