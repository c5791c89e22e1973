package dev.patchwright.engine.proof.known;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.known.Pairing.Pair;
import dev.patchwright.engine.proof.trace.Columns;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Evidence;
import dev.patchwright.engine.proof.trial.Habits;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares one field of a list with the known records, and weighs what that proves. */
final class KnownValues {
  private static final int MOST_ALIKE_EDITS = 3;

  private final Trial trial;
  private final Report report;
  private final String field;
  private final List<Pair> pairs;
  private final List<Pair> agreeing = new ArrayList<>();
  private final List<Pair> differing = new ArrayList<>();
  private final List<Integer> witnesses;
  private final FieldNames names;

  KnownValues(Trial trial, String field, List<Pair> all) {
    this.trial = trial;
    this.field = field;
    report = trial.report();
    pairs = all.stream().filter(pair -> pair.known().states(field)).toList();

    pairs.forEach(
        pair -> (known(pair).plain().equals(given(pair).plain()) ? agreeing : differing).add(pair));
    witnesses = agreeing.stream().filter(pair -> !given(pair).absent()).map(Pair::record).toList();
    names = new FieldNames(trial, field);
  }

  /** The records in which the field has its known value, which show where it stands. */
  List<Integer> witnesses() {
    return witnesses;
  }

  /** The records that have their known value, be it none. */
  Set<Integer> unchanged() {
    return agreeing.stream().map(Pair::record).collect(toSet());
  }

  void check(boolean overruled) {
    differing.stream()
        .filter(pair -> pair.known().confirmed())
        .findFirst()
        .ifPresent(pair -> refute(pair, "a person confirmed"));
    if (overruled) {
      differing.removeIf(pair -> !pair.known().confirmed());
    }
    Optional<Habits.Derivation> derivation = trial.habits().derivation(field);
    if (derivation.isPresent()) {
      new DerivedValues(trial, field).check(derivation.get(), agreeing, differing);
      return;
    }
    Multiset<String> additions = HashMultiset.create(Lists.transform(differing, this::addition));
    differing.stream()
        .filter(pair -> !pair.known().confirmed() && misread(pair, additions))
        .min(comparing(pair -> pair.known().origin()))
        .ifPresentOrElse(pair -> refute(pair, "the page still has"), this::weigh);
  }

  private void refute(Pair pair, String authority) {
    String sentence =
        pair.known().origin() == Evidence.Origin.WITHHELD
            ? "The parser misreads %s in a withheld record, though it reads it rightly in the records that were shown."
                .formatted(field)
            : "In %s the parser gives %s for %s, but %s %s."
                .formatted(
                    report.name(pair.known().row()),
                    report.quote(given(pair)),
                    field,
                    authority,
                    report.quote(known(pair)));
    report.refute(pair.known().check(), field, sentence);
  }

  private boolean misread(Pair pair, Multiset<String> additions) {
    List<String> given = given(pair).plainItems();
    List<String> lost =
        known(pair).plainItems().stream().filter(item -> !given.contains(item)).toList();
    // More text in the same node is an edit in a record or two, and a stray label in many.
    boolean extended =
        !addition(pair).isEmpty()
            && additions.count(addition(pair)) <= Math.clamp(pairs.size() / 2, 1, MOST_ALIKE_EDITS)
            && 3 * differing.size() <= 2 * pairs.size();
    return lost.stream()
            .flatMap(item -> trial.sources().find(item, pair.record()).stream())
            .anyMatch(place -> stillThere(place, pair, extended))
        || (lost.size() == 1
            && given.isEmpty()
            && trial.sources().shared(field).find(lost.getFirst(), pair.record()).isPresent());
  }

  private String addition(Pair pair) {
    String now = given(pair).plain();
    return known(pair).absent() || !now.contains(known(pair).plain())
        ? ""
        : now.replace(known(pair).plain(), "*");
  }

  private boolean stillThere(Place place, Pair pair, boolean extended) {
    boolean respelt =
        place.spelling() == Place.Spelling.FOLDED
            && Texts.fold(given(pair).plain()).contains(Texts.fold(place.written()))
            && !trial.habits().mayRecase(field)
            && !runsTogether(place, known(pair))
            && !gainsSoftHyphen(pair);
    if (respelt || place.struck() || Slots.isStyling(place.slot())) {
      return false;
    }
    if (extended && EditedValues.runsOn(place)) {
      return false;
    }
    boolean number = ValueKind.of(known(pair).plain()) == ValueKind.NUMBER;
    // Last week's rank may stand beside this week's, under another header.
    if (number && !names.name(place.slot()) && names.kept() && !readsFrom(place, pair.record())) {
      return false;
    }
    // Where most records agree, the old value counts only in the column that they show.
    boolean settled = !witnesses.isEmpty() && (number || witnesses.size() > differing.size());
    return settled
        ? readsFrom(place, pair.record()) || inColumn(place, pair.record())
        : place.whole() || place.end() - place.start() > 3;
  }

  /** Words that two elements hold lose their space in the page's text, which is no edit. */
  private static boolean runsTogether(Place place, Value known) {
    return place.inText()
        && place.element().childrenSize() > 0
        && Texts.words(place.written()).size() < Texts.words(known.plain()).size();
  }

  /**
   * A hint for line breaks is typography, and would make the value another to whoever compares it.
   */
  private boolean gainsSoftHyphen(Pair pair) {
    return given(pair).plain().replace("\u00AD", "").equals(known(pair).plain());
  }

  private boolean readsFrom(Place place, int record) {
    return trial.sources().of(record, field).places().stream()
        .anyMatch(read -> overlap(read, place));
  }

  private boolean inColumn(Place place, int record) {
    Sources sources = trial.sources();

    boolean claimed =
        trial.fields().stream()
            .filter(other -> !other.equals(field))
            .flatMap(other -> sources.of(record, other).places().stream())
            .anyMatch(read ->
                read.slot().equals(place.slot())
                    && read.start() <= place.start()
                    && place.end() <= read.end());
    Set<String> columns =
        witnesses().stream()
            .limit(20)
            .flatMap(witness ->
                sources.of(witness, field).places().stream().map(read -> tagsTo(read, witness)))
            .collect(toSet());
    return (!claimed && columns.contains(tagsTo(place, record)))
        || (place.whole() && place.inText() && place.end() > 7);
  }

  private boolean overlap(Place read, Place old) {
    return read.slot().equals(old.slot())
        || (read.inText() && old.inText() && trial.page().contains(read.element(), old.element()));
  }

  private String tagsTo(Place place, int record) {
    return trial
        .sources()
        .region(record)
        .flatMap(region -> trial.sources().columns(region).address(place.slot()))
        .map(Columns.Address::byTags)
        .orElse("");
  }

  private void weigh() {
    int same = witnesses().size();
    List<Pair> edited = differing.stream().filter(pair -> !known(pair).absent()).toList();
    long near = edited.stream().filter(pair -> isEdit(pair, edited.size())).count();
    boolean confirmed =
        agreeing.stream().anyMatch(pair -> pair.known().confirmed() && !given(pair).absent());
    boolean unused =
        Stream.concat(trial.evidence().rows().stream(), trial.rows().stream())
            .allMatch(row -> row.get(field).absent());
    String note =
        "Equal to the known value in %s".formatted(Report.count(agreeing.size(), "record"))
            + (differing.isEmpty()
                ? "."
                : "; edited on the page in %d.".formatted(differing.size()));
    report.checked(field, agreeing.size() + differing.size(), note);

    if (!confirmed
        && (!differing.isEmpty() || trial.sources().kind(field) == ValueKind.NUMBER)
        && names.pointElsewhere()) {
      report.doubt(
          Name.KNOWN_RECORDS,
          field,
          "The label that %s had is now on another column than the one that the parser reads. Confirm a row to settle it."
              .formatted(field));
    } else if (unused
        || confirmed
        || (same + near > 0 && 2 * (same + near) >= same + edited.size())) {
      suddenlyFilled();
    } else if (!pairs.isEmpty() && names.kept()) {
      report.checked(
          field,
          0,
          "No known value is left, but it is read from a place with the same name as before.");
    } else if (!pairs.isEmpty()) {
      report.doubt(Name.KNOWN_RECORDS, field, unsupported(edited));
    }
  }

  /**
   * Where no known value is left to show the column, being near is not enough: a closing date is
   * near an opening one, and a gross price near a net one.
   */
  private boolean isEdit(Pair pair, int edited) {
    String old = known(pair).plain();
    if (!EditedValues.near(old, given(pair).plain())) {
      return false;
    }
    return !witnesses.isEmpty()
        || switch (ValueKind.of(old)) {
          case DATE -> edited <= MOST_ALIKE_EDITS && !hasOtherNear(pair);
          case NUMBER -> !hasOtherNear(pair);
          case LINK, TEXT -> true;
        };
  }

  private boolean hasOtherNear(Pair pair) {
    Sources sources = trial.sources();
    Set<Slot> read =
        trial.fields().stream()
            .flatMap(each -> sources.of(pair.record(), each).places().stream())
            .map(Place::slot)
            .collect(toSet());
    return sources.region(pair.record()).stream()
        .flatMap(region -> sources.columns(region).slots().stream())
        .filter(slot -> !read.contains(slot) && !Slots.isStyling(slot) && !Slots.isStruck(slot))
        .anyMatch(slot -> EditedValues.near(known(pair).plain(), slot.text()));
  }

  private void suddenlyFilled() {
    long gained = differing.stream().filter(pair -> known(pair).absent()).count();
    long blank = pairs.stream().filter(pair -> known(pair).absent()).count();
    if (gained > 1 && 2 * gained > blank) {
      report.doubt(
          Name.KNOWN_RECORDS,
          field,
          "%s that had no %s now get one. Confirm one of them to settle it."
              .formatted(Report.count(gained, "known record"), field));
    }
  }

  private String unsupported(List<Pair> edited) {
    if (edited.isEmpty()) {
      return "No known record on this page has a value for %s, so nothing shows where it stands. Confirm a row that has one."
          .formatted(field);
    }
    return "The known values of %s are gone from the page, and nothing shows that the parser's are right. Confirm a few rows, or retire the field if the site has dropped it."
        .formatted(field);
  }

  private Value known(Pair pair) {
    return pair.known().row().get(field);
  }

  private Value given(Pair pair) {
    return trial.value(pair.record(), field);
  }
}
