package dev.patchwright.engine.induce.convert;

import static dev.patchwright.engine.induce.convert.Cuts.MARK;
import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.patchwright.engine.induce.convert.Cuts.Piece;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.script.Regex;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Proposes the part of a cut that captures the value: by what follows it, or by its own shape. */
final class Bodies {
  private static final Pattern RUN = Pattern.compile("\\d+|[A-Z]+(?![a-z])|[A-Za-z]+|[^\\n]");
  private static final Pattern LABEL = Pattern.compile("\\p{L}+(?:(?: \\p{L}+){0,2}:)?");

  private Bodies() {}

  static Set<Piece> of(List<Cuts.Span> spans, boolean lines) {
    Set<Piece> bodies = new LinkedHashSet<>();
    Set<String> stops = new LinkedHashSet<>();
    String lineEnd = lines ? "\\n|$" : "$";
    for (Cuts.Span span : spans) {
      String after = StringUtils.substringBefore(span.text().substring(span.end()), '\n');
      List<Piece> ended = endingAt(after, lineEnd);
      bodies.addAll(ended);
      bodies.addAll(fromFirstNumber(span.value(), ended));
      bodies.addAll(shapes(span.value()));
      stop(span.value(), after).ifPresent(stops::add);
    }
    bodies.addAll(alphabet(spans));
    if (stops.size() > 1) {
      bodies.add(new Piece(upTo(String.join("|", stops), lineEnd), 0.6 * stops.size()));
    }
    return bodies;
  }

  private static List<Piece> endingAt(String after, String lineEnd) {
    if (after.isEmpty()) {
      return List.of(new Piece("(.+)", 0, ""));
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
      pieces.add(upToText(delimiter, lineEnd, 0.3));
      pieces.add(upToText(first, lineEnd, 0.4));
      pieces.add(new Piece("(.+)" + Regex.quote(delimiter), 0.7));
      if (rest.isEmpty()) {
        pieces.add(new Piece("(.+?)(?:" + Regex.quote(delimiter) + ")?(?:" + lineEnd + ")", 0.35));
      }
    }
    if (!rest.isEmpty() && Character.isDigit(rest.charAt(0))) {
      String digits = leading(rest, DIGIT).length() == 4 ? "\\d{4}" : "\\d";
      pieces.add(new Piece(upTo(Regex.quote(delimiter) + digits, lineEnd), 1));
    }
    Matcher label = LABEL.matcher(rest);
    if (label.lookingAt()) {
      pieces.add(
          upToText(delimiter + label.group(), lineEnd, label.group().endsWith(":") ? 0.2 : 1.1));
    }
    return List.copyOf(pieces);
  }

  /** For a value such as "2025 Vol. 41", which starts at a number whatever stands before it. */
  private static List<Piece> fromFirstNumber(String value, List<Piece> bodies) {
    int digits = leading(value, DIGIT).length();
    if (digits < 2 || !value.startsWith(" ", digits)) {
      return List.of();
    }
    return bodies.stream()
        .filter(body -> body.regex().startsWith("(.+"))
        .limit(1)
        .map(body ->
            new Piece("\\b(\\d{" + digits + "} " + body.regex().substring(1), body.cost() + 0.3))
        .toList();
  }

  /** For codes with no letters: any run of digits and of the marks that the values have. */
  private static List<Piece> alphabet(List<Cuts.Span> spans) {
    String all = spans.stream().map(span -> span.value()).collect(joining());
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
        spans.stream().mapToInt(span -> leading(span.value(), DIGIT).length()).min().orElse(0);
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
    if (value.length() > 30 || !Texts.hasDigit(value)) {
      return List.of();
    }
    String loose = shapeOf(value, false);
    String tight = shapeOf(value, true);
    return List.of(
        new Piece("(" + loose + ")", loose.equals("\\d+") ? 0.2 : 1.2),
        new Piece("\\b(" + tight + ")\\b", 1.6));
  }

  private static Piece upToText(String text, String lineEnd, double cost) {
    return new Piece(upTo(Regex.quote(text), lineEnd), cost, text);
  }

  private static String upTo(String stop, String lineEnd) {
    return "(.+?)(?:" + stop + "|" + lineEnd + ")";
  }

  private static String leading(String text, CharMatcher kind) {
    return text.substring(0, text.length() - kind.trimLeadingFrom(text).length());
  }

  static String shapeOf(String code, boolean counted) {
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
}
