package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Sets;
import com.google.javascript.rhino.Node;
import dev.patchwright.engine.source.Flow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way in which the source spells a selector or an attribute's name: a literal, or the parts of
 * a template or a sum, wherever they are declared.
 */
record Wording(List<Piece> pieces) {
  private static final int MOST_WORDINGS = 500;
  private static final int MOST_PIECES = 8;

  /**
   * @param literal null for a part that is implied, and can't be changed
   */
  record Piece(@Nullable Node literal, String text) {
    /** A number stays a number, and a piece that starts after a combinator still does. */
    String shapeOfOtherValues() {
      if (literal != null && literal.isNumber()) {
        return "(\\d+)";
      }
      return text.isEmpty() ? "(.*?)" : text.startsWith(" ") ? "( .*?)" : "(.+?)";
    }
  }

  static Wording fixed(String text) {
    return new Wording(List.of(new Piece(null, text)));
  }

  static Wording ofLiteral(Node literal) {
    String text =
        switch (literal.getToken()) {
          case NUMBER -> String.valueOf((int) literal.getDouble());
          case TEMPLATELIT_STRING -> requireNonNullElse(literal.getCookedString(), "");
          default -> literal.getString();
        };
    return new Wording(List.of(new Piece(literal, text)));
  }

  /** Every text that an expression can have. None unless all of them are written in the source. */
  static List<Wording> of(Node expression, Flow flow) {
    return of(expression, flow, 0);
  }

  private static List<Wording> of(Node expression, Flow flow, int depth) {
    List<Wording> all = new ArrayList<>();
    for (Node origin : flow.origins(expression)) {
      List<Wording> wordings =
          switch (origin.getToken()) {
            case STRINGLIT, NUMBER, TEMPLATELIT_STRING -> List.of(ofLiteral(origin));
            case ADD, TEMPLATELIT, TEMPLATELIT_SUB ->
                depth < MOST_PIECES ? joined(origin, flow, depth + 1) : List.of();
            default -> List.of();
          };
      if (wordings.isEmpty()) {
        return List.of();
      }
      all.addAll(wordings);
    }
    return List.copyOf(all);
  }

  private static List<Wording> joined(Node sum, Flow flow, int depth) {
    List<Wording> joined = List.of(new Wording(List.of()));
    for (Node part : sum.children()) {
      List<Wording> endings = of(part, flow, depth);
      joined =
          joined.stream()
              .flatMap(start -> endings.stream().map(start::plus))
              .limit(MOST_WORDINGS)
              .toList();
    }
    return joined;
  }

  Wording plus(Wording ending) {
    return new Wording(Stream.concat(pieces.stream(), ending.pieces.stream()).toList());
  }

  String text() {
    return text(Map.of());
  }

  /** The text once some literals have other values. */
  String text(Map<Node, String> values) {
    return pieces.stream().map(piece -> valueOf(piece, values)).collect(joining());
  }

  /**
   * The values that the literals must have for the text to be {@code wanted}, changing as few as
   * possible and none that is settled.
   */
  Optional<Map<Node, String>> respell(String wanted, Map<Node, String> settled) {
    List<Piece> free =
        pieces.stream()
            .filter(piece -> piece.literal != null && !settled.containsKey(piece.literal))
            .sorted(comparing(piece -> piece.text.isBlank()))
            .limit(MOST_PIECES)
            .toList();
    return Sets.powerSet(new LinkedHashSet<>(free)).stream()
        .flatMap(changing -> respell(wanted, settled, changing).stream())
        .min(comparingInt(this::effort));
  }

  private Optional<Map<Node, String>> respell(
      String wanted, Map<Node, String> settled, Set<Piece> changing) {
    String shape =
        pieces.stream()
            .map(piece ->
                !changing.contains(piece)
                    ? "(" + Pattern.quote(valueOf(piece, settled)) + ")"
                    : piece.shapeOfOtherValues())
            .collect(joining());
    Matcher match = Pattern.compile(shape, Pattern.DOTALL).matcher(wanted);
    if (!match.matches()) {
      return Optional.empty();
    }
    Map<Node, String> values = new LinkedHashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      Node literal = pieces.get(i).literal;
      if (literal != null) {
        values.put(literal, match.group(i + 1));
      }
    }
    return Optional.of(values);
  }

  /** Few pieces, and ones that still begin as they did: a name is not split between two. */
  private int effort(Map<Node, String> values) {
    return pieces.stream()
        .filter(piece -> !valueOf(piece, values).equals(piece.text))
        .mapToInt(piece ->
            100
                + valueOf(piece, values).length()
                + (Strings.commonPrefix(piece.text, valueOf(piece, values)).isEmpty() ? 50 : 0))
        .sum();
  }

  private static String valueOf(Piece piece, Map<Node, String> values) {
    return piece.literal == null ? piece.text : values.getOrDefault(piece.literal, piece.text);
  }
}
