package dev.patchwright.core.source;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.Choices;
import java.util.List;
import java.util.Locale;

/** Whether a source's pages may be shown to models. */
public enum ModelUse {
  /** Yes, unless its request carries a secret or a cookie. */
  AUTO,
  ON,
  OFF;

  public static ModelUse parse(String name) {
    return Choices.pick("use of models", name, List.of(values()));
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
