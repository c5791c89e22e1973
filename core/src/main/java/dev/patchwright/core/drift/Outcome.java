package dev.patchwright.core.drift;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * What a check found. Only {@link #HEALTHY} publishes, and only {@link #DRIFTED} starts a repair.
 */
public enum Outcome {
  HEALTHY,
  EMPTY,
  DRIFTED,
  BLOCKED,
  UNREACHABLE;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
