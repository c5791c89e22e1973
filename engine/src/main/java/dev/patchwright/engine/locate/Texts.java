package dev.patchwright.engine.locate;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.patchwright.core.records.Value;
import dev.patchwright.dom.Html;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The normal forms in which texts are compared. */
public final class Texts {
  public static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private static final Pattern MARKUP = Pattern.compile("</?[a-zA-Z][^<>]{0,2000}>|&#?\\w{2,8};");
  private static final Pattern HOST = Pattern.compile("^(?:\\w+:)?//[^/]*");
  private static final Pattern ENTITY = Pattern.compile("&#?\\w{2,8};");

  private Texts() {}

  /** Each run of white space as one space, and none at the ends, as {@link Value#plain} has it. */
  public static String collapse(String text) {
    return Value.of(text).plain();
  }

  /** Lower case, with plain quotes and dashes, and no white space or invisible characters. */
  public static String fold(String text) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isDropped(c)) {
        folded.append(fold(c));
      }
    }
    return folded.toString();
  }

  /** The runs of letters and of digits, in lower case. Each Chinese or Japanese sign is a word. */
  public static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 1; i <= text.length(); i++) {
      if (i == text.length() || breaksBefore(text, i)) {
        if (Character.isLetterOrDigit(text.charAt(start))) {
          words.add(text.substring(start, i).toLowerCase(Locale.ROOT));
        }
        start = i;
      }
    }
    return words;
  }

  public static boolean hasDigit(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (isDigit(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  public static boolean hasLetter(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }

  /** A "9" for any digit and an "a" for any letter; other characters stand for themselves. */
  public static char shapeOf(char c) {
    return Character.isDigit(c) ? '9' : Character.isLetter(c) ? 'a' : c;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** A link from its path on. */
  public static String withoutHost(String link) {
    return HOST.matcher(link).replaceFirst("");
  }

  public static boolean hasMarkup(String text) {
    return (text.indexOf('<') >= 0 || text.indexOf('&') >= 0) && MARKUP.matcher(text).find();
  }

  /**
   * The text of a string of HTML. Sites often escape such a string twice, so that is undone too.
   */
  public static String withoutMarkup(String html) {
    String text = textOf(html);
    boolean escapedTwice = ENTITY.matcher(html).find() && hasMarkup(text);
    return collapse(escapedTwice ? textOf(text) : text);
  }

  private static String textOf(String html) {
    return Html.parseFragment(html, null).stream().map(Html::text).collect(joining());
  }

  static boolean isSpace(char c) {
    return c < 0x80 ? c == ' ' || (c >= '\t' && c <= '\r') : CharMatcher.whitespace().matches(c);
  }

  static boolean isDropped(char c) {
    return isSpace(c) || (c >= 0x80 && Character.getType(c) == Character.FORMAT);
  }

  static char fold(char c) {
    if (c < 0x80 && c != '`' && c != '"') {
      return Ascii.toLowerCase(c);
    }
    return switch (c) {
      case '‘', '’', '‚', '′', '`', '´', '“', '”', '„', '″', '«', '»', '"' -> '\'';
      case '‐', '‑', '‒', '–', '—', '−' -> '-';
      default -> Character.toLowerCase(c);
    };
  }

  /**
   * Whether a line break at this position stands for a space, unlike one after a hyphen or in
   * Chinese.
   */
  public static boolean needsSpace(String text, int position) {
    char left = text.charAt(position - 1);
    char right = text.charAt(position);
    return (kindOf(left) != 0 || ".,;:!?)".indexOf(left) >= 0)
        && (kindOf(right) != 0 || right == '(');
  }

  /** Whether a word can begin or end at this position, which is not the first. */
  static boolean breaksBefore(String text, int position) {
    int kind = kindOf(text.charAt(position));
    return kind == 0 || kind != kindOf(text.charAt(position - 1));
  }

  /** 1 for a digit, 2 for a letter, and 0 for what is a word by itself or none. */
  static int kindOf(char c) {
    if (c < 0x80) {
      return isDigit(c) ? 1 : Ascii.isLowerCase(c) || Ascii.isUpperCase(c) ? 2 : 0;
    }
    if (Character.isDigit(c)) {
      return 1;
    }
    boolean writtenWithoutSpaces = (c >= 0x2E80 && c < 0xAC00) || (c >= 0x0E00 && c < 0x0F00);
    return Character.isLetter(c) && !writtenWithoutSpaces ? 2 : 0;
  }
}
