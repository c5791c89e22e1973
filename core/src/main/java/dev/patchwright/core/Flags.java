package dev.patchwright.core;

import java.util.Locale;

/** Yes and no as people type them. */
public final class Flags {
  private Flags() {}

  /** For a caller that names the setting itself. */
  public static boolean parse(String text) {
    return parse("It", text);
  }

  public static boolean parse(String name, String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on", "1" -> true;
      case "false", "no", "off", "0" -> false;
      default -> throw Refusal.badInput("%s is \"%s\". Write true or false.".formatted(name, text));
    };
  }
}
