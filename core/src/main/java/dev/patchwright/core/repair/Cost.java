package dev.patchwright.core.repair;

import dev.patchwright.core.model.Dollars;
import java.math.BigDecimal;

/** What was spent on models. */
public record Cost(int modelCalls, BigDecimal usd) {
  public static final Cost NONE = new Cost(0, BigDecimal.ZERO);

  public String inWords() {
    return modelCalls == 0
        ? "No model calls"
        : "%s for %d model call%s"
            .formatted(Dollars.format(usd), modelCalls, modelCalls == 1 ? "" : "s");
  }

  public Cost plus(Cost other) {
    return new Cost(modelCalls + other.modelCalls, usd.add(other.usd));
  }
}
