package dev.patchwright.engine.induce.convert;

import static dev.patchwright.engine.induce.convert.Cuts.MARK;
import static dev.patchwright.engine.locate.Texts.DIGIT;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.patchwright.engine.induce.convert.Cuts.Piece;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.script.Regex;
import java.util.ArrayList;
import java.util.List;

/** Proposes the part of a cut that skips what stands before the value. */
final class Openings {
  private static final int LABEL_WORDS = 3;
  private static final int NEAR = 60;
  private static final int MOST_DELIMITERS = 5;

  private Openings() {}

  static List<Piece> of(Cuts.Span span) {
    String before = span.text().substring(0, span.start());
    List<Piece> pieces = new ArrayList<>(List.of(new Piece("", 0.9)));
    if (before.isEmpty()) {
      pieces.add(new Piece("^", 0, ""));
      return pieces;
    }
    pieces.addAll(labels(before));
    String line = before.substring(before.lastIndexOf('\n') + 1);
    int lineNumber = CharMatcher.is('\n').countIn(before);
    String lineStart = repeated("^", ".*\\n", lineNumber);
    if (line.isEmpty()) {
      pieces.add(new Piece(lineStart, 0.6 + 0.2 * lineNumber));
      pieces.add(new Piece("^[\\s\\S]*\\n", 1.3));
    } else {
      pieces.addAll(byKindOfCharacter(before, DIGIT.matches(span.text().charAt(span.start()))));
      pieces.addAll(byDelimiter(lineStart, line));
    }
    return pieces;
  }

  private static List<Piece> byKindOfCharacter(String before, boolean digitFollows) {
    List<Piece> pieces = new ArrayList<>();
    String worded = CharMatcher.forPredicate(Character::isLetter).negate().trimTrailingFrom(before);
    if (!Texts.hasDigit(before) && digitFollows) {
      pieces.add(new Piece("^\\D*", 1));
    }
    if (worded.isEmpty()) {
      pieces.add(new Piece("^\\P{L}*", 0.9));
    } else if (!Texts.hasDigit(worded) && Texts.hasDigit(before)) {
      pieces.add(new Piece("\\d\\P{L}*", 1));
    }
    return pieces;
  }

  private static List<Piece> byDelimiter(String lineStart, String line) {
    List<Piece> pieces = new ArrayList<>();
    String delimiter = line.substring(MARK.trimTrailingFrom(line).length());
    if (!delimiter.isEmpty()) {
      pieces.addAll(delimited(lineStart, line, delimiter, 0));
      String last = delimiter.substring(Math.max(0, delimiter.stripTrailing().length() - 1));
      if (!last.equals(delimiter)) {
        pieces.addAll(delimited(lineStart, line, last, 0.1));
      }
      if (delimiter.startsWith(" ") && !delimiter.isBlank()) {
        pieces.add(
            new Piece(
                Regex.quote(delimiter.stripTrailing()) + " ?", 0.45, delimiter.stripTrailing()));
      }
      if (line.length() > delimiter.length()
          && Character.isDigit(line.charAt(line.length() - delimiter.length() - 1))) {
        pieces.add(new Piece("\\d" + Regex.quote(delimiter), 1.2));
        String code = line.substring(0, line.length() - delimiter.length());
        pieces.add(
            new Piece(
                Bodies.shapeOf(code.substring(code.lastIndexOf(' ') + 1), false)
                    + Regex.quote(delimiter),
                1.1));
      }
    }
    return pieces;
  }

  /** The last few words before the value, as in "Trial judge: ". */
  private static List<Piece> labels(String before) {
    List<Piece> pieces = new ArrayList<>();
    String near = before.substring(Math.max(0, before.length() - NEAR)).stripTrailing();
    int start = MARK.trimTrailingFrom(near).length();
    String gap = Character.isWhitespace(before.charAt(before.length() - 1)) ? "\\s*" : "";
    for (int words = 1; words <= LABEL_WORDS; words++) {
      int end = start;
      while (start > 0 && Character.isLetter(near.charAt(start - 1))) {
        start--;
      }
      if (start == end) {
        break;
      }
      String label = Regex.quote(near.substring(start)) + gap;
      boolean whole =
          start < 2 || near.charAt(start - 1) != ' ' || !Character.isLetter(near.charAt(start - 2));
      // Words that end in no colon may be the neighbouring value, the same by chance.
      double cost =
          (near.endsWith(":") || near.endsWith("#") ? 0 : 0.9 * words) + (whole ? 0 : 0.2);
      pieces.add(new Piece(label, cost, near.substring(start)));
      if (start == 0 && before.length() <= NEAR) {
        pieces.add(new Piece("^(?:" + label + ")?", cost + 0.1));
      }
      if (whole) {
        break;
      }
      start--;
    }
    return pieces;
  }

  private static List<Piece> delimited(
      String lineStart, String line, String delimiter, double extra) {
    String quoted = Regex.quote(delimiter);
    int count = Splitter.on(delimiter).splitToList(line).size() - 1;
    double cost = extra + (delimiter.isBlank() ? 1.2 : 0.5);
    List<Piece> pieces = new ArrayList<>();
    if (count == 1) {
      pieces.add(new Piece(quoted, cost, delimiter));
    }
    if (count <= MOST_DELIMITERS && (count > 1 || !lineStart.equals("^"))) {
      String skipped = delimiter.isBlank() ? "\\S+ " : ".*?" + quoted;
      pieces.add(new Piece(repeated(lineStart, skipped, count), cost + 0.1 * count));
    }
    pieces.add(new Piece(lineStart + ".*" + quoted, cost + 0.45));
    return pieces;
  }

  private static String repeated(String start, String regex, int times) {
    return start + (times < 2 ? regex.repeat(times) : "(?:" + regex + "){" + times + "}");
  }
}
