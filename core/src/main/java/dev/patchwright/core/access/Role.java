package dev.patchwright.core.access;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** What the holder of a token may do. Each role may do all that the ones before it may. */
public enum Role {
  READ_ONLY,
  OPERATOR,
  /** Also gives and revokes tokens. */
  ADMIN;

  public static Role parse(String name) {
    return Stream.of(values())
        .filter(role -> role.toString().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.badInput(
                    "There is no role \"%s\". Choose among read-only, operator and admin."
                        .formatted(name)));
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
