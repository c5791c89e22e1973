package dev.patchwright.core.repair;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where a repair stands. */
public enum State {
  WORKING,
  AWAITING_APPROVAL,
  NEEDS_EXAMPLES,
  UNPROVEN,
  SHIPPED,
  REJECTED,
  SUPERSEDED,
  RECOVERED;

  public boolean open() {
    return this == WORKING || waiting();
  }

  /** Nothing more happens until a person acts, or the site changes. */
  public boolean waiting() {
    return this == AWAITING_APPROVAL || this == NEEDS_EXAMPLES || this == UNPROVEN;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
