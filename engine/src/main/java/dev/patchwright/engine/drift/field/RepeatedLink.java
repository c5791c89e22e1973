package dev.patchwright.engine.drift.field;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Fingerprint;
import dev.patchwright.engine.drift.survey.Form;
import dev.patchwright.engine.drift.survey.Likeness;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Slot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One address for several rows, where each used to have its own. Rows may share a document, so it
 * counts only where each of them shows another address of the kind that the others don't.
 */
final class RepeatedLink {
  private static final int TELLING = 8;
  private static final int SEVERAL = 3;
  private static final double DISTINCT = 0.95;

  private RepeatedLink() {}

  static Optional<Finding> find(Comparison comparison, String field) {
    Fingerprint past = comparison.past(field);
    if (past.filled() < TELLING
        || past.share(Form.LINK) < 1
        || comparison.present(field).distinctness() > DISTINCT
        || comparison.history(field).anyMatch(generation -> generation.distinctness() < DISTINCT)) {
      return Optional.empty();
    }
    Survey now = comparison.now();
    ListMultimap<String, Integer> rowsByLink =
        Multimaps.index(
            IntStream.range(0, now.rows().size()).boxed().toList(),
            row -> now.rows().get(row).get(field).plain());
    Likeness likeness = new Likeness(past);
    return Multimaps.asMap(rowsByLink).entrySet().stream()
        .filter(link -> !link.getKey().isEmpty() && link.getValue().size() >= SEVERAL)
        .filter(link -> haveTheirOwn(now, link.getValue(), likeness))
        .findFirst()
        .flatMap(link ->
            Findings.shape(
                field,
                "an address of its own in each row",
                "the parser gives the same one for " + Findings.rows(link.getValue().size()),
                link.getKey()));
  }

  private static boolean haveTheirOwn(Survey now, List<Integer> rows, Likeness likeness) {
    List<Set<String>> links =
        rows.stream()
            .limit(TELLING)
            .map(row ->
                now.slots(row).stream()
                    .filter(slot -> likeness.isCloseTo(now.page(), slot))
                    .map(Slot::text)
                    .collect(toSet()))
            .toList();
    Multiset<String> all = HashMultiset.create(Iterables.concat(links));
    return links.stream()
            .filter(own -> own.size() > 1 && own.stream().anyMatch(link -> all.count(link) == 1))
            .count()
        >= Math.max(SEVERAL, links.size() - 1);
  }
}
