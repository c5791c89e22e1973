package dev.patchwright.ui.auth;

import dev.patchwright.core.access.Role;

/** Someone who has shown a token, or a session that stands for one. */
public record Operator(String name, Role role) {
  /** Its token comes from the configuration, so it can't be revoked. */
  static final Operator FIRST = new Operator("operator", Role.ADMIN);

  public boolean first() {
    return equals(FIRST);
  }
}
