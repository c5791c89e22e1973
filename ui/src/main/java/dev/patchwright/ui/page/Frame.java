package dev.patchwright.ui.page;

import dev.patchwright.core.access.Role;
import dev.patchwright.ui.auth.Operator;

/**
 * What every page knows of the request that it answers.
 *
 * @param lastEvent the newest line of the log that the page reflects
 */
public record Frame(
    Operator operator, String csrfToken, String path, long lastEvent, boolean demo) {
  /** Only decides which controls are drawn: the gate decides what is allowed. */
  public boolean mayAct() {
    return operator.role().covers(Role.OPERATOR);
  }

  public boolean isAdmin() {
    return operator.role().covers(Role.ADMIN);
  }

  /** The path of the tab that this page belongs under. */
  public String tab() {
    String section = path.replaceFirst("(?<=.)/.*", "");
    return section.equals("/sources") || section.equals("/add") ? "/" : section;
  }
}
