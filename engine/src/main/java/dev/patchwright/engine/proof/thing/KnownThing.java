package dev.patchwright.engine.proof.thing;

import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.complete.SkippedRows;
import dev.patchwright.engine.proof.known.DerivedValues;
import dev.patchwright.engine.proof.known.EditedValues;
import dev.patchwright.engine.proof.known.Pairing;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Evidence.Known;
import dev.patchwright.engine.proof.trial.Habits;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;
import java.util.Optional;

/** Checks the record of a page about one thing, whose values may have been edited or reworded. */
public final class KnownThing {
  private static final int SHORTEST_IDENTITY = 8;

  private final Trial trial;
  private final Report report;
  private final Optional<Known> confirmed;
  private final Known earlier;
  private final SlotsByName slots;
  private final Optional<SlotsByName> oldSlots;

  public KnownThing(Trial trial) {
    this.trial = trial;
    report = trial.report();
    confirmed = trial.evidence().known().stream().filter(Known::confirmed).findFirst();
    earlier = trial.evidence().known().getLast();
    slots = new SlotsByName(trial.sources());
    oldSlots = trial.habits().before().map(SlotsByName::new);
  }

  public void check() {
    boolean sameThing = isSameThing();
    for (String field : trial.fields()) {
      boolean stated = confirmed.filter(row -> row.states(field)).isPresent();
      if (sameThing
          || stated
          || trial
              .habits()
              .derivation(field)
              .filter(way -> way != Habits.Derivation.COMPUTED)
              .isPresent()) {
        check(field);
      } else {
        report.doubt(
            Name.KNOWN_RECORDS,
            field,
            "The page is about something else now, so no known value shows whether the parser is right. Confirm its record.");
      }
    }
    checkAlone();
    long same =
        trial.fields().stream()
            .filter(field -> old(field).plain().equals(trial.value(0, field).plain()))
            .count();
    String finding =
        confirmed.isPresent()
            ? "The record is the one that a person confirmed."
            : same == trial.fields().size()
                ? "Every field has its known value."
                : "%d of the %d fields have their known values, and the page has changed the others."
                    .formatted(same, trial.fields().size());
    report.restsOn(finding);
    report.pass(Name.KNOWN_RECORDS, finding);
  }

  /** A list that happened to have one row is still a list. */
  private void checkAlone() {
    if (isOneOfSeveral(trial.sources())
        && trial.habits().before().stream().noneMatch(this::isOneOfSeveral)) {
      report.doubt(
          Name.COMPLETE,
          null,
          "The parser gives one record, and the page has more rows built like it. If they belong, confirm two of them.");
    }
  }

  private boolean isOneOfSeveral(Sources thing) {
    List<String> fields = trial.readFields();
    Sources asList = new Sources(thing.page(), thing.rows(), fields, false);
    return asList.region(0).orElse(null) instanceof Region.Run row
        && fields.size() > 1
        && Regions.likeSiblings(thing.page(), row).size() > 1
        && fields.stream().allMatch(field -> asList.of(0, field).way() == Sources.Way.OWN)
        && new SkippedRows(asList, trial.evidence().key(), fields)
            .find().stream().anyMatch(other -> other.parent().equals(row.parent()));
  }

  private boolean isSameThing() {
    Key key = trial.evidence().key();
    return key.of(earlier.row()).equals(key.of(trial.rows().getFirst()))
        || trial.readFields().stream()
            .anyMatch(field ->
                isIdentity(field) && isReworded(old(field).plain(), trial.value(0, field).plain()));
  }

  private static boolean isReworded(String old, String now) {
    return EditedValues.near(old, now)
        && (Similarity.containment(now, old) >= 0.7 || now.contains(old));
  }

  private boolean isIdentity(String field) {
    String old = old(field).plain();
    return ValueKind.of(old) == ValueKind.TEXT
        && (trial.evidence().key().fields().contains(field)
            ? old.length() >= SHORTEST_IDENTITY
            : old.length() >= 5 * SHORTEST_IDENTITY);
  }

  private void check(String field) {
    Value given = trial.value(0, field);
    Optional<Habits.Derivation> derivation = trial.habits().derivation(field);
    Known known = confirmed.filter(row -> row.states(field)).orElse(earlier);
    boolean same = known.row().get(field).plain().equals(given.plain());
    report.checked(
        field,
        1,
        same
            ? "Equal to the %s value.".formatted(known.confirmed() ? "confirmed" : "known")
            : "Edited on the page.");
    if (known.confirmed()
        && derivation.filter(way -> way == Habits.Derivation.FETCH_TIME).isEmpty()) {
      if (!same) {
        report.refute(
            Name.KNOWN_RECORDS,
            field,
            "The parser gives %s, but a person confirmed %s."
                .formatted(
                    difference(field, given, known.row().get(field)),
                    difference(field, known.row().get(field), given)));
      }
    } else if (derivation.isPresent()) {
      List<Pairing.Pair> pair = List.of(new Pairing.Pair(known, 0));
      new DerivedValues(trial, field)
          .check(derivation.get(), same ? pair : List.of(), same ? List.of() : pair);
    } else if (given.absent() && !same) {
      report.refute(
          Name.SAME_SHAPE,
          field,
          "%s had a value, and the parser gives none. If the site has dropped the field, retire it."
              .formatted(field));
    } else if (given instanceof Value.Items) {
      new KnownItems(trial, field, old(field).plainItems()).check();
    } else if (!given.absent()) {
      new KnownScalar(trial, field, old(field).plain(), slots, oldSlots).check();
    }
  }

  private String difference(String field, Value value, Value other) {
    if (!(value instanceof Value.Items)) {
      return report.quote(value) + " for " + field;
    }
    Optional<String> own =
        value.plainItems().stream().filter(item -> !other.plainItems().contains(item)).findFirst();
    return "%s of %s".formatted(Report.count(value.plainItems().size(), "item"), field)
        + own.map(item -> ", among them " + report.quote(item)).orElse("");
  }

  private Value old(String field) {
    return earlier.row().get(field);
  }
}
