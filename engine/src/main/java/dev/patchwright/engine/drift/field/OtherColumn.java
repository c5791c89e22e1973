package dev.patchwright.engine.drift.field;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Home;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The field's place is still in each row, and the parser reads another. This needs no known row.
 */
final class OtherColumn {
  private final Comparison comparison;
  private final Survey now;
  private final String field;
  private final List<Integer> sample;

  OtherColumn(Comparison comparison, String field) {
    this.comparison = comparison;
    this.field = field;
    now = comparison.now();
    sample = now.sample(field);
  }

  Optional<Finding> find() {
    return otherLabel().or(this::outvoted);
  }

  /** The field's column is still there by its header, and the parser reads another. */
  private Optional<Finding> otherLabel() {
    if (sample.stream()
        .limit(3)
        .flatMap(row -> now.homes(row, now.placesOf(row, field)).stream())
        .noneMatch(Home::labelled)) {
      return Optional.empty();
    }
    Set<String> labels =
        comparison.before().homes(field).stream()
            .filter(Home::labelled)
            .map(Home::label)
            .collect(toSet());
    if (labels.isEmpty() || labels.size() > 3) {
      return Optional.empty();
    }
    List<Integer> rows =
        now.sampleWhere(
            field,
            row -> {
              Set<Home> homes = now.homes(row, now.placesOf(row, field));
              return !homes.isEmpty()
                  && homes.stream()
                      .allMatch(home -> home.labelled() && !labels.contains(home.label()))
                  && now.rowHomes(row).stream().anyMatch(home -> labels.contains(home.label()));
            });
    return 2 * rows.size() > sample.size()
        ? Findings.shape(
            field,
            "the values labelled " + Findings.quote(Collections.min(labels)),
            "the parser reads those under another label",
            now.rows().get(rows.getFirst()).get(field).plain())
        : Optional.empty();
  }

  /**
   * The places where the field's value always stood are still there, and the parser agrees with
   * none.
   */
  private Optional<Finding> outvoted() {
    if (sample.size() < 2 || !comparison.hasMoved(field)) {
      return Optional.empty();
    }
    Survey before = comparison.before();
    Set<String> usual =
        before.sample(field).stream()
            .map(row -> namesOfWholePlaces(before, row))
            .reduce((a, b) -> Sets.intersection(a, b).immutableCopy())
            .orElse(Set.of());
    List<Integer> rows =
        now.sampleWhere(
            field,
            row ->
                Collections.disjoint(usual, namesOfWholePlaces(now, row))
                    && isContradicted(row, usual));
    return 2 * rows.size() > sample.size()
        ? Findings.one(
            Finding.Kind.WITNESSES_DISAGREE,
            field,
            "the value that its usual place holds",
            "the parser gives something else in " + Findings.rows(rows.size()),
            Findings.quote(now.rows().get(rows.getFirst()).get(field).plain()))
        : Optional.empty();
  }

  private Set<String> namesOfWholePlaces(Survey survey, int row) {
    return survey.placesOf(row, field).stream()
        .filter(Place::whole)
        .map(place -> survey.home(row, place.slot()).name())
        .filter(name -> !name.isEmpty())
        .collect(toSet());
  }

  private boolean isContradicted(int row, Set<String> names) {
    String value = now.rows().get(row).get(field).plain();
    List<Slot> witnesses =
        now.slots(row).stream().filter(slot -> names.contains(now.home(row, slot).name())).toList();
    return !witnesses.isEmpty()
        && witnesses.stream()
            .noneMatch(slot ->
                now.placesOf(row, field).stream()
                        .anyMatch(place -> place.element().equals(slot.element()))
                    || slot.text().equals(value));
  }
}
