package dev.patchwright.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Escape sequences, carriage returns and direction overrides can all redraw what was printed. */
public final class ControlCharacters {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");

  private ControlCharacters() {}

  /** Writes each as JSON would. */
  public static String spelledOut(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(control ->
            Matcher.quoteReplacement("\\u%04x".formatted((int) control.group().charAt(0))));
  }
}
