package dev.patchwright.engine.proof;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Evidence;
import dev.patchwright.engine.proof.trial.Habits;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.Set;

/** Checks that every value can be traced to its record's part of the page. */
record Grounding(Trial trial) {
  void check() {
    trial.readFields().forEach(this::check);
    String where = trial.sources().oneThing() ? "the page" : "its record's part of the page";
    trial
        .report()
        .pass(Name.GROUNDED, "Every value that is read was traced to %s.".formatted(where));
  }

  private void check(String field) {
    boolean recased = trial.habits().mayRecase(field);
    Set<String> confirmed =
        trial.evidence().known().stream()
            .filter(Evidence.Known::confirmed)
            .map(known -> known.row().get(field).plain())
            .collect(toSet());
    for (int record = 0; record < trial.rows().size(); record++) {
      Value value = trial.value(record, field);
      Sources.Source source = trial.sources().of(record, field);
      if (value instanceof Value.Bool || trial.habits().isDefault(field, value)) {
        continue;
      }
      String fault = null;
      if (source.way() == Sources.Way.NOWHERE
          && !(trial.sources().oneThing() && confirmed.contains(value.plain()))) {
        fault =
            trial.sources().oneThing()
                ? "is not on the page"
                : "is not in that record's part of the page";
      } else if (!source.places().isEmpty()
          && source.places().stream().allMatch(Place::struck)
          && !trial.habits().ever(field, Habits.Liberty.STRUCK)) {
        fault = "is struck out on the page";
      } else if (!recased
          && confirmed.isEmpty()
          && !source.places().isEmpty()
          && source.places().stream().allMatch(place -> isRecased(place, value))) {
        fault = "is in other letter case than on the page, which the live parser never did";
      }
      if (fault != null) {
        trial.refute(
            Name.GROUNDED,
            field,
            "In %s the parser gives %s for %s, which %s."
                .formatted(trial.name(record), trial.quote(value), field, fault));
        return;
      }
    }
  }

  private static boolean isRecased(Place place, Value value) {
    return place.spelling() == Place.Spelling.FOLDED
        && place.written().equalsIgnoreCase(value.plain());
  }
}
