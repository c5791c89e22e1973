package dev.patchwright.core.model;

import java.math.BigDecimal;
import java.util.Locale;

/** Sums as people read them. */
public final class Dollars {
  private static final BigDecimal CENT = new BigDecimal("0.01");

  private Dollars() {}

  /** In cents; finer where it is less than one. */
  public static String format(BigDecimal usd) {
    return String.format(
        Locale.ENGLISH, usd.signum() > 0 && usd.compareTo(CENT) < 0 ? "$%.4f" : "$%,.2f", usd);
  }
}
