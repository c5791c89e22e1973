package dev.patchwright.engine.proof.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into runs of letters and runs of digits, seeing through JSON and HTML escapes. */
public final class Tokens {
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\+u(\\p{XDigit}{4})|&#(\\d{1,5});|&#x(\\p{XDigit}{1,4});|\\\\+[nrt]|&\\w{2,8};|%\\p{XDigit}{2}");

  /** {@code text} is decoded; the offsets are those of the text as it was written. */
  public record Token(String text, int start, int end) {
    public String folded() {
      return text.toLowerCase(Locale.ROOT);
    }
  }

  private Tokens() {}

  /** The tokens in lower case. */
  public static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    of(text).forEach(token -> words.add(token.folded()));
    return words;
  }

  public static List<Token> of(String text) {
    List<Token> tokens = new ArrayList<>();
    StringBuilder run = new StringBuilder();
    Matcher escape = null;
    int start = 0;
    for (int at = 0, next; at <= text.length(); at = next) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      next = at + 1;
      if (c == '\\' || c == '&' || c == '%') {
        escape = escape == null ? ESCAPE.matcher(text) : escape;
        if (escape.region(at, text.length()).lookingAt()) {
          c = decoded(escape);
          next = escape.end();
        }
      }
      boolean part = Character.isLetterOrDigit(c);
      if (!run.isEmpty() && (!part || Character.isDigit(c) != Character.isDigit(run.charAt(0)))) {
        tokens.add(new Token(run.toString(), start, at));
        run.setLength(0);
      }
      if (part) {
        start = run.isEmpty() ? at : start;
        run.append(c);
      }
    }
    return tokens;
  }

  private static char decoded(Matcher escape) {
    for (int group = 1; group <= 3; group++) {
      if (escape.group(group) != null) {
        return (char) Integer.parseInt(escape.group(group), group == 2 ? 10 : 16);
      }
    }
    return ' ';
  }
}
