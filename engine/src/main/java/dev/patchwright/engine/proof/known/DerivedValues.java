package dev.patchwright.engine.proof.known;

import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.proof.known.Pairing.Pair;
import dev.patchwright.engine.proof.trial.Habits;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;

/** Holds a patch to the fields that the live parser works out by itself. */
public record DerivedValues(Trial trial, String field) {
  public void check(Habits.Derivation derivation, List<Pair> agreeing, List<Pair> differing) {
    trial.report().derived(field);
    Value old = trial.evidence().baseline().orElseThrow().rows().getFirst().get(field);
    boolean kept =
        switch (derivation) {
          case CONSTANT -> trial.rows().stream().allMatch(row -> row.get(field).equals(old));
          case FETCH_TIME ->
              trial.rows().stream()
                  .map(row -> row.get(field))
                  .distinct()
                  .allMatch(value -> Habits.isFetchTime(value, trial.page().page()));
          case ROW_NUMBER -> Habits.countsRows(trial.rows(), field);
          case COMPUTED -> differing.stream().allMatch(this::wasEdited);
        };
    trial
        .report()
        .checked(
            field,
            agreeing.size(),
            "The parser does not read it from the page: it is "
                + describe(derivation)
                + ", as before.");
    if (!kept) {
      trial.refute(
          Proof.Name.KNOWN_RECORDS,
          field,
          "The live parser makes %s %s, and this parser gives other values for it."
              .formatted(field, describe(derivation)));
    } else if (derivation == Habits.Derivation.COMPUTED && !isShown(agreeing, differing)) {
      trial.doubt(
          Proof.Name.KNOWN_RECORDS,
          field,
          "%s is computed, and too few known records are left unchanged to show that it still comes out right. Confirm a few rows that have it."
              .formatted(field));
    }
  }

  /** A flag that is off in every known record would also be off if its selector had died. */
  private boolean isShown(List<Pair> agreeing, List<Pair> differing) {
    long before = trial.evidence().rows().stream().map(row -> row.get(field)).distinct().count();
    long now = trial.rows().stream().map(row -> row.get(field)).distinct().count();
    return agreeing.size() > differing.size() / 2
        && (now > 1 || before == 1 || trial.rows().size() == 1);
  }

  /** What is computed from an edited value changes with it. */
  private boolean wasEdited(Pair pair) {
    return !trial.value(pair.record(), field).absent()
        && trial.readFields().stream()
            .anyMatch(other ->
                !pair.known()
                    .row()
                    .get(other)
                    .plain()
                    .equals(trial.value(pair.record(), other).plain()));
  }

  private static String describe(Habits.Derivation derivation) {
    return switch (derivation) {
      case CONSTANT -> "a constant";
      case FETCH_TIME -> "the time of the fetch";
      case ROW_NUMBER -> "the row's number";
      case COMPUTED -> "a computed value";
    };
  }
}
