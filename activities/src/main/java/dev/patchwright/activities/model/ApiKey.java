package dev.patchwright.activities.model;

import com.google.common.base.CharMatcher;
import dev.patchwright.core.Refusal;

/** A key that does not print. */
final class ApiKey {
  private final String setting;
  private final String value;

  ApiKey(String setting, String value) {
    // OkHttp would quote it in an exception.
    if (!CharMatcher.inRange('!', '~').matchesAllOf(value)) {
      throw Refusal.badInput(
          "%s holds a space or a character that no key has. Copy the key again."
              .formatted(setting));
    }
    this.setting = setting;
    this.value = value;
  }

  String setting() {
    return setting;
  }

  boolean given() {
    return !value.isEmpty();
  }

  String reveal() {
    return value;
  }

  /** Servers and proxies echo keys. A short one, such as "ollama", is a word and no secret. */
  String scrub(String text) {
    return value.length() < 8 ? text : text.replace(value, "[" + setting + "]");
  }

  @Override
  public String toString() {
    return setting;
  }
}
