package dev.patchwright.core.access;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.Choices;
import java.util.List;
import java.util.Locale;

/** What the holder of a token may do. Each role may do all that the ones before it may. */
public enum Role {
  READ_ONLY,
  OPERATOR,
  /** Also gives and revokes tokens. */
  ADMIN;

  public static Role parse(String name) {
    return Choices.pick("role", name, List.of(values()));
  }

  public boolean covers(Role needed) {
    return compareTo(needed) >= 0;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
