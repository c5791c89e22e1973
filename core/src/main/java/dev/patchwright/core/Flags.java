package dev.patchwright.core;

import java.util.Locale;

/** Yes and no as people type them. */
public final class Flags {
  private Flags() {}

  public static boolean parse(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on", "1" -> true;
      case "false", "no", "off", "0" -> false;
      default ->
          throw Refusal.badInput(
              "\"%s\" is neither true nor false. Write one of those.".formatted(text));
    };
  }
}
