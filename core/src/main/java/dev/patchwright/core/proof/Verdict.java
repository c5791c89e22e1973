package dev.patchwright.core.proof;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What the verifier concludes. Only {@link #PROVEN} reaches an approval card. */
public enum Verdict {
  PROVEN,
  REFUTED,
  INCONCLUSIVE;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
