package dev.patchwright.core.source;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** Whether a source's pages may be shown to models. */
public enum ModelUse {
  /** Yes, unless its request carries a secret or a cookie. */
  AUTO,
  ON,
  OFF;

  public static ModelUse parse(String name) {
    return Stream.of(values())
        .filter(use -> use.toString().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.badInput(
                    "Models can't be \"%s\". Choose on, off or auto.".formatted(name)));
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
