package dev.patchwright.engine.induce.convert;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.CharMatcher;
import dev.patchwright.engine.script.Regex;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes ways to cut a value out of a longer text, from what stands on either side. */
final class Cuts {
  /** Where the value stands in one text. */
  record Span(String text, int start, int end) {
    String value() {
      return text.substring(start, end);
    }
  }

  /**
   * A piece of a pattern.
   *
   * @param mark the fixed text that it looks for, where it does no more; empty for the text's end
   */
  record Piece(String regex, double cost, @Nullable String mark) {
    Piece(String regex, double cost) {
      this(regex, cost, null);
    }
  }

  static final CharMatcher MARK =
      CharMatcher.forPredicate(c -> !Character.isLetterOrDigit(c) && c != '\n');

  private static final double BASE_COST = 1.5;
  private static final int MOST_PIECES = 18;

  private Cuts() {}

  static List<Cut> around(List<Span> spans) {
    boolean lines = spans.stream().anyMatch(span -> span.text.contains("\n"));
    List<Piece> bodies = cheapest(Bodies.of(spans, lines).stream());
    Map<String, Cut> cuts = new LinkedHashMap<>();
    for (Piece opening : cheapest(spans.stream().flatMap(span -> Openings.of(span).stream()))) {
      for (Piece body : bodies) {
        if (!(opening.regex.isEmpty() && body.regex.startsWith("(.+"))) {
          cuts.computeIfAbsent(opening.regex + body.regex, _ -> cut(opening, body, lines));
        }
      }
    }
    return List.copyOf(cuts.values());
  }

  private static Cut cut(Piece opening, Piece body, boolean lines) {
    double cost = BASE_COST + opening.cost + body.cost;
    return opening.mark != null && body.mark != null && !lines
        ? new Cut.Between(opening.mark, body.mark, cost)
        : new Cut.Matching(new Regex(opening.regex + body.regex), cost);
  }

  /** Each piece once, at the least that any text made it cost. */
  private static List<Piece> cheapest(Stream<Piece> pieces) {
    Set<String> seen = new HashSet<>();
    return pieces
        .sorted(comparingDouble(Piece::cost))
        .filter(piece -> seen.add(piece.regex))
        .limit(MOST_PIECES)
        .toList();
  }
}
