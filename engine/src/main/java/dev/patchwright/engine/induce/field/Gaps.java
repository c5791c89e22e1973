package dev.patchwright.engine.induce.field;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.engine.induce.convert.Placeholder;
import dev.patchwright.engine.induce.reading.Ditto;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Mends a reading that is right but for the rows in which the page, or the record, has no value.
 */
record Gaps(Grader grader, List<Known> known, List<Scope> others) {
  private static final int LONGEST_PLACEHOLDER = 15;

  Fit mend(Fit fit) {
    Reading reading = fit.readings().getFirst();
    if (fit.exact() || reading.many()) {
      return fit;
    }
    Set<String> found = fit.missed().stream().map(row -> reading.text(row.row())).collect(toSet());
    return mended(reading, found)
        .map(other -> grader.grade(List.of(other), known, others))
        .filter(Fit::exact)
        .orElse(fit);
  }

  private Optional<Reading> mended(Reading reading, Set<String> found) {
    String text = found.iterator().next();
    if (found.size() > 1
        || text.length() > LONGEST_PLACEHOLDER
        || grader.type() == Field.Type.NUMBER) {
      return Optional.empty();
    }
    if (text.isEmpty()) {
      return reading.source() instanceof Nodes
          ? Optional.of(Reading.of(new Ditto(reading)))
          : Optional.empty();
    }
    // An old record may have gained a value since, and that is no placeholder.
    boolean believable =
        known.stream().allMatch(Known::certain)
            || grader.habit().had(Placeholder.class)
            || text.chars().noneMatch(Character::isLetterOrDigit);
    return believable
        ? Optional.of(new Reading(reading.source(), reading.chain().then(new Placeholder(text))))
        : Optional.empty();
  }
}
