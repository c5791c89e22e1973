package dev.patchwright.core.notice;

import dev.patchwright.core.ControlCharacters;

/** Keeps scraped text from becoming a mention, a link or markup in Slack. */
public final class SlackText {
  /** A section's limit. */
  public static final int LONGEST = 3000;

  private static final String CUT = "…";

  private SlackText() {}

  public static String escaped(String text) {
    return ControlCharacters.spelledOut(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }

  /** Escaped, and cut to at most so many characters, never inside an entity or a surrogate pair. */
  public static String fitted(String text, int longest) {
    String whole = escaped(text);
    if (whole.length() <= longest) {
      return whole;
    }
    return whole
            .substring(0, longest - CUT.length())
            .replaceFirst("(&[a-z]{0,3}|[\\ud800-\\udbff])\\z", "")
        + CUT;
  }

  /** For a code block, which three backticks in a row would end. */
  public static String code(String line) {
    return escaped(line).replaceAll("`(?=`)", "`\u200b");
  }
}
