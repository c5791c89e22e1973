package dev.patchwright.core.model;

import java.math.BigDecimal;

/** Dollars for a million tokens. */
public record Price(BigDecimal input, BigDecimal output) {
  public static final Price FREE = new Price(BigDecimal.ZERO, BigDecimal.ZERO);

  public BigDecimal of(Tokens tokens) {
    return input
        .multiply(BigDecimal.valueOf(tokens.input()))
        .add(output.multiply(BigDecimal.valueOf(tokens.output() + tokens.thinking())))
        .movePointLeft(6);
  }
}
