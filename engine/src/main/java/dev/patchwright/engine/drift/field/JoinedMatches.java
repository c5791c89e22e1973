package dev.patchwright.engine.drift.field;

import static java.util.Comparator.comparingInt;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A selector has gained a second match, and {@code text()} runs the two together. One row is
 * enough, since the page shows each piece, and nowhere the whole.
 */
final class JoinedMatches {
  private static final int SHORTEST_PIECE = 3;

  private JoinedMatches() {}

  static Optional<Finding> find(Comparison comparison, String field) {
    Survey now = comparison.now();
    Survey before = comparison.before();
    List<Integer> rows = now.sampleWhere(field, row -> isJoined(now, row, field));
    if (rows.isEmpty()
        || !comparison.isRead(field)
        || IntStream.range(0, before.rows().size()).anyMatch(row -> isJoined(before, row, field))) {
      return Optional.empty();
    }
    return Findings.shape(
        field,
        "the text of one element",
        "the parser runs those of several together",
        now.rows().get(rows.getFirst()).get(field).plain());
  }

  private static boolean isJoined(Survey survey, int row, String field) {
    if (!(survey.rows().get(row).get(field) instanceof Value.Text value)
        || value.absent()
        || !survey.placesOf(row, field).isEmpty()) {
      return false;
    }
    List<String> pieces =
        survey.slots(row).stream()
            .filter(Slot.Text.class::isInstance)
            .map(Slot::text)
            .filter(text -> text.length() >= SHORTEST_PIECE && Texts.hasLetter(text))
            .sorted(comparingInt(String::length).reversed())
            .toList();
    return isMadeOf(value.plain(), pieces);
  }

  /** A parser that means to join texts puts something between them, and repeats none. */
  private static boolean isMadeOf(String value, List<String> pieces) {
    String rest = value;
    while (!rest.isEmpty()) {
      String piece = pieces.stream().filter(rest::startsWith).findFirst().orElse("");
      if (piece.isEmpty()) {
        return false;
      }
      rest = rest.substring(piece.length());
      rest = rest.equals(" " + piece) ? piece : rest;
    }
    return true;
  }
}
