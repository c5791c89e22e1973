package dev.patchwright.engine.induce.convert;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.patchwright.engine.script.Regex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Proposes patterns that cut a value out of a longer text, from what stands on either side. */
final class Cuts {
  /** Where the value stands in one text. */
  record Span(String text, int start, int end) {}

  /** A piece of a pattern. */
  private record Piece(String regex, double cost) {}

  private static final double BASE_COST = 1.5;
  private static final int LABEL_WORDS = 3;
  private static final int NEAR = 60;
  private static final int MOST_PIECES = 18;
  private static final int MOST_DELIMITERS = 5;
  private static final CharMatcher MARK =
      CharMatcher.forPredicate(c -> !Character.isLetterOrDigit(c) && c != '\n');
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final Pattern RUN = Pattern.compile("\\d+|[A-Z]+(?![a-z])|[A-Za-z]+|[^\\n]");

  private Cuts() {}

  static List<Cut> around(List<Span> spans) {
    Set<Piece> openings = new LinkedHashSet<>();
    Set<Piece> bodies = new LinkedHashSet<>();
    Set<String> stops = new LinkedHashSet<>();
    String lineEnd = spans.stream().anyMatch(span -> span.text.contains("\n")) ? "\\n|$" : "$";
    for (Span span : spans) {
      openings.addAll(
          openings(
              span.text.substring(0, span.start), DIGIT.matches(span.text.charAt(span.start))));
      String after = firstLine(span.text.substring(span.end));
      bodies.addAll(bodies(after, lineEnd));
      bodies.addAll(
          fromFirstNumber(span.text.substring(span.start, span.end), bodies(after, lineEnd)));
      bodies.addAll(shapes(span.text.substring(span.start, span.end)));
      stop(span.text.substring(span.start, span.end), after).ifPresent(stops::add);
    }
    bodies.addAll(alphabet(spans));
    if (stops.size() > 1) {
      bodies.add(new Piece(upTo(String.join("|", stops), lineEnd), 0.6 * stops.size()));
    }
    Map<String, Cut> cuts = new LinkedHashMap<>();
    List<Piece> ends = cheapest(bodies);
    for (Piece opening : cheapest(openings)) {
      for (Piece body : ends) {
        String regex = opening.regex + body.regex;
        if (!(opening.regex.isEmpty() && body.regex.startsWith("(.+"))) {
          cuts.putIfAbsent(regex, new Cut(new Regex(regex), BASE_COST + opening.cost + body.cost));
        }
      }
    }
    return List.copyOf(cuts.values());
  }

  /** Each piece once, at the least that any text made it cost. */
  private static List<Piece> cheapest(Set<Piece> pieces) {
    Set<String> seen = new HashSet<>();
    return pieces.stream()
        .sorted(comparingDouble(Piece::cost))
        .filter(piece -> seen.add(piece.regex))
        .limit(MOST_PIECES)
        .toList();
  }

  private static List<Piece> openings(String before, boolean digitFollows) {
    List<Piece> pieces = new ArrayList<>(List.of(new Piece("", 0.9)));
    if (before.isEmpty()) {
      pieces.add(new Piece("^", 0));
      return pieces;
    }
    pieces.addAll(labels(before));
    String line = before.substring(before.lastIndexOf('\n') + 1);
    int lineNumber = CharMatcher.is('\n').countIn(before);
    if (line.isEmpty()) {
      pieces.add(new Piece(repeated("^", ".*\\n", lineNumber), 0.6 + 0.2 * lineNumber));
      pieces.add(new Piece("^[\\s\\S]*\\n", 1.3));
      return pieces;
    }
    String worded = CharMatcher.forPredicate(Character::isLetter).negate().trimTrailingFrom(before);
    if (DIGIT.matchesNoneOf(before) && digitFollows) {
      pieces.add(new Piece("^\\D*", 1));
    }
    if (worded.isEmpty()) {
      pieces.add(new Piece("^\\P{L}*", 0.9));
    } else if (DIGIT.matchesNoneOf(worded) && DIGIT.matchesAnyOf(before)) {
      pieces.add(new Piece("\\d\\P{L}*", 1));
    }
    String lineStart = repeated("^", ".*\\n", lineNumber);
    String delimiter = line.substring(MARK.trimTrailingFrom(line).length());
    if (!delimiter.isEmpty()) {
      pieces.addAll(delimited(lineStart, line, delimiter, 0));
      String last = delimiter.substring(Math.max(0, delimiter.stripTrailing().length() - 1));
      if (!last.equals(delimiter)) {
        pieces.addAll(delimited(lineStart, line, last, 0.1));
      }
      if (delimiter.startsWith(" ") && !delimiter.isBlank()) {
        pieces.add(new Piece(Regex.quote(delimiter.stripTrailing()) + " ?", 0.45));
      }
      if (line.length() > delimiter.length()
          && Character.isDigit(line.charAt(line.length() - delimiter.length() - 1))) {
        pieces.add(new Piece("\\d" + Regex.quote(delimiter), 1.2));
        String code = line.substring(0, line.length() - delimiter.length());
        pieces.add(
            new Piece(
                shapeOf(code.substring(code.lastIndexOf(' ') + 1), false) + Regex.quote(delimiter),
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
      pieces.add(new Piece(label, cost));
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
      pieces.add(new Piece(quoted, cost));
    }
    if (count <= MOST_DELIMITERS && (count > 1 || !lineStart.equals("^"))) {
      String skipped = delimiter.isBlank() ? "\\S+ " : ".*?" + quoted;
      pieces.add(new Piece(repeated(lineStart, skipped, count), cost + 0.1 * count));
    }
    pieces.add(new Piece(lineStart + ".*" + quoted, cost + 0.45));
    return pieces;
  }

  private static List<Piece> bodies(String after, String lineEnd) {
    if (after.isEmpty()) {
      return List.of(new Piece("(.+)", 0));
    }
    List<Piece> pieces = new ArrayList<>();
    String delimiter = leading(after, MARK);
    String rest = after.substring(delimiter.length());
    if (delimiter.isBlank()) {
      pieces.add(new Piece("(\\S+)", 0.8));
      pieces.add(new Piece(upTo(" [A-Z][a-z]", lineEnd), 1.15));
      pieces.add(new Piece("(\\P{L}+)", 1));
    } else {
      String first = delimiter.substring(0, leading(delimiter, CharMatcher.is(' ')).length() + 1);
      pieces.add(new Piece(upTo(Regex.quote(delimiter), lineEnd), 0.3));
      pieces.add(new Piece(upTo(Regex.quote(first), lineEnd), 0.4));
      pieces.add(new Piece("(.+)" + Regex.quote(delimiter), 0.7));
      if (rest.isEmpty()) {
        pieces.add(new Piece("(.+?)(?:" + Regex.quote(delimiter) + ")?(?:" + lineEnd + ")", 0.35));
      }
    }
    if (!rest.isEmpty() && Character.isDigit(rest.charAt(0))) {
      String digits = leading(rest, CharMatcher.inRange('0', '9')).length() == 4 ? "\\d{4}" : "\\d";
      pieces.add(new Piece(upTo(Regex.quote(delimiter) + digits, lineEnd), 1));
    }
    Matcher label = Pattern.compile("\\p{L}+(?:(?: \\p{L}+){0,2}:)?").matcher(rest);
    if (label.lookingAt()) {
      String stop = Regex.quote(delimiter + label.group());
      pieces.add(new Piece(upTo(stop, lineEnd), label.group().endsWith(":") ? 0.2 : 1.1));
    }
    return pieces;
  }

  /** For a value such as "2025 Vol. 41", which starts at a number whatever stands before it. */
  private static List<Piece> fromFirstNumber(String value, List<Piece> bodies) {
    int digits = leading(value, DIGIT).length();
    if (digits < 2 || !value.startsWith(" ", digits)) {
      return List.of();
    }
    return bodies.stream()
        .filter(body -> body.regex.startsWith("(.+"))
        .limit(1)
        .map(
            body ->
                new Piece("\\b(\\d{" + digits + "} " + body.regex.substring(1), body.cost + 0.3))
        .toList();
  }

  /** For codes with no letters: any run of digits and of the marks that the values have. */
  private static List<Piece> alphabet(List<Span> spans) {
    String all =
        spans.stream().map(span -> span.text.substring(span.start, span.end)).collect(joining());
    String marks =
        DIGIT
            .removeFrom(all)
            .chars()
            .distinct()
            .sorted()
            .mapToObj(Character::toString)
            .collect(joining());
    if (marks.isEmpty() || !CharMatcher.anyOf(" ,./-&:").matchesAllOf(marks)) {
      return List.of();
    }
    String rest = "[\\d" + Regex.quote(marks).replace("-", "\\-") + "]*)";
    int digits =
        spans.stream()
            .mapToInt(span -> leading(span.text.substring(span.start, span.end), DIGIT).length())
            .min()
            .orElse(0);
    return List.of(
        new Piece("(\\d" + rest, 0.9), new Piece("(\\d{" + Math.max(2, digits) + "}" + rest, 1.1));
  }

  /** The shortest text after the value that does not also stand inside it. */
  private static Optional<String> stop(String value, String after) {
    String delimiter = leading(after, MARK);
    String word =
        leading(after.substring(delimiter.length()), CharMatcher.forPredicate(Character::isLetter));
    return Stream.of(delimiter.stripTrailing(), delimiter, delimiter + word)
        .filter(stop -> !stop.isEmpty() && !value.contains(stop))
        .findFirst()
        .map(Regex::quote);
  }

  /** For codes: the value's own pattern of digits, letters and marks. */
  private static List<Piece> shapes(String value) {
    if (value.length() > 30 || CharMatcher.inRange('0', '9').matchesNoneOf(value)) {
      return List.of();
    }
    String loose = shapeOf(value, false);
    String tight = shapeOf(value, true);
    return List.of(
        new Piece("(" + loose + ")", loose.equals("\\d+") ? 0.2 : 1.2),
        new Piece("\\b(" + tight + ")\\b", 1.6));
  }

  private static String shapeOf(String code, boolean counted) {
    return RUN.matcher(code)
        .replaceAll(run -> Matcher.quoteReplacement(shape(run.group(), counted)));
  }

  private static String shape(String run, boolean counted) {
    char first = run.charAt(0);
    if (first >= '0' && first <= '9') {
      return counted ? "\\d{" + run.length() + "}" : "\\d+";
    }
    if (first < 128 && Character.isLetter(first)) {
      return run.equals(run.toUpperCase(Locale.ROOT)) ? "[A-Z]+" : "[A-Za-z]+";
    }
    return Regex.quote(run);
  }

  private static String upTo(String stop, String lineEnd) {
    return "(.+?)(?:" + stop + "|" + lineEnd + ")";
  }

  private static String repeated(String start, String regex, int times) {
    return start + (times < 2 ? regex.repeat(times) : "(?:" + regex + "){" + times + "}");
  }

  private static String leading(String text, CharMatcher kind) {
    return text.substring(0, text.length() - kind.trimLeadingFrom(text).length());
  }

  private static String firstLine(String text) {
    int end = text.indexOf('\n');
    return end < 0 ? text : text.substring(0, end);
  }
}
