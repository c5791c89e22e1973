package dev.patchwright.engine.drift.field;

import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Similarity;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/**
 * A field that rows take from the heading above them goes wrong when the parser overlooks a
 * heading.
 */
public final class GroupHeadings {
  private static final double ALIKE = 0.7;

  private GroupHeadings() {}

  /** Whether the field's values stand above their rows, and not in them. */
  static boolean holds(Survey survey, String field) {
    List<Integer> sample = survey.sample(field);
    return 2 * sample.stream().filter(row -> heading(survey, row, field).isPresent()).count()
        > sample.size();
  }

  public static Optional<Finding> find(Comparison comparison, String field) {
    if (!holds(comparison.now(), field) || overlooked(comparison.before(), field).isPresent()) {
      return Optional.empty();
    }
    return overlooked(comparison.now(), field)
        .map(heading ->
            Findings.of(
                Finding.Kind.VALUE_MISSED,
                field,
                "the heading nearest above each row",
                "the parser passes over one",
                Findings.quote(heading)));
  }

  /** A text that is worded like a row's heading, and stands between that heading and the row. */
  private static Optional<String> overlooked(Survey survey, String field) {
    IndexedPage page = survey.page();
    Map<Place, Integer> lastRowUnder = new LinkedHashMap<>();
    for (int row = 0; row < survey.rows().size(); row++) {
      int start = start(survey, row);
      heading(survey, row, field)
          .ifPresent(heading -> lastRowUnder.merge(heading, start, Math::max));
    }
    BitSet inRows = survey.inRows();
    return lastRowUnder.entrySet().stream()
        .flatMap(group -> {
          Element heading = group.getKey().element();
          return IntStream.range(
                  page.ordinal(heading) + page.subtree(heading).size(), group.getValue())
              .filter(ordinal -> !inRows.get(ordinal))
              .mapToObj(page.elements()::get)
              .filter(element -> page.textLength(element) <= 2 * page.textLength(heading))
              .map(page::text)
              .filter(text -> isRival(group.getKey(), text));
        })
        .findFirst();
  }

  private static boolean isRival(Place heading, String text) {
    String words = heading.slot().text();
    boolean bothDates =
        heading.whole() && Form.of(words) == Form.DATE && Form.of(text) == Form.DATE;
    return !text.contains(heading.written()) && (bothDates || Similarity.of(words, text) >= ALIKE);
  }

  /** The last place of the row's value before the row, where the row has none of its own. */
  private static Optional<Place> heading(Survey survey, int row, String field) {
    Value value = survey.rows().get(row).get(field);
    int start = start(survey, row);
    if (value.plain().length() < 4 || start == 0 || !survey.placesOf(row, field).isEmpty()) {
      return Optional.empty();
    }
    return survey.page().find(value).stream()
        .limit(200)
        .filter(place ->
            place.inText()
                && place.slot().text().length() <= 200
                && survey.page().ordinal(place.element()) < start)
        .reduce((_, later) -> later);
  }

  private static int start(Survey survey, int row) {
    return survey.region(row).orElse(null) instanceof Region.Run run
        ? survey.page().ordinal(run.head())
        : 0;
  }
}
