package dev.patchwright.engine.proof;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Checks that the records have the fields that they had, as full and of the same kind. */
record Shape(Trial trial) {
  /** Fewer known values than this may all be of one kind by chance. */
  private static final int TELLING = 5;

  /** A field that was filled in this many records is not optional until a person says so. */
  private static final int NEVER_EMPTY = 20;

  void check() {
    Report report = trial.report();
    report.pass(Name.SAME_SHAPE, "Every field is as full as it was, and of the same kind.");
    for (String field : Row.fieldsOf(trial.rows())) {
      boolean filled = trial.rows().stream().anyMatch(row -> !row.get(field).absent());
      if (filled && trial.evidence().retired().contains(field)) {
        report.refute(
            Name.SAME_SHAPE,
            null,
            "The field %s is retired, and the parser still fills it.".formatted(field));
      } else if (filled && !trial.fields().contains(field)) {
        report.doubt(
            Name.SAME_SHAPE,
            field,
            "The parser gives a field %s that no known record has, so nothing shows that it is right."
                .formatted(field));
      }
    }
    trial.fields().forEach(this::checkType);
    if (!trial.sources().oneThing()) {
      trial.readFields().forEach(this::checkKind);
      checkFill();
    }
  }

  /** Examples that came from a spreadsheet are all text, so only the live parser sets the type. */
  private void checkType(String field) {
    Set<String> old =
        trial.evidence().baseline().stream()
            .flatMap(baseline -> baseline.rows().stream())
            .map(row -> row.get(field))
            .filter(value -> !value.absent())
            .map(Shape::typeOf)
            .collect(toSet());
    trial.rows().stream()
        .map(row -> row.get(field))
        .filter(value -> !old.isEmpty() && !value.absent() && !old.contains(typeOf(value)))
        .findFirst()
        .ifPresent(value ->
            trial.refute(
                Name.SAME_SHAPE,
                field,
                "%s was %s, and the parser gives %s."
                    .formatted(field, String.join(" or ", new TreeSet<>(old)), typeOf(value))));
  }

  private void checkKind(String field) {
    List<Row> filled =
        trial.evidence().rows().stream().filter(row -> !row.get(field).absent()).toList();
    ValueKind kind = ValueKind.of(filled, field);
    if (kind == ValueKind.TEXT || (kind == ValueKind.NUMBER && filled.size() < TELLING)) {
      return;
    }
    for (int record = 0; record < trial.rows().size(); record++) {
      Value value = trial.value(record, field);
      if (!trial.habits().isDefault(field, value)
          && value.plainItems().stream().anyMatch(item -> ValueKind.of(item) != kind)) {
        String sentence =
            "%s was always %s, and in %s the parser gives %s."
                .formatted(field, kind.phrase(), trial.name(record), trial.quote(value));
        if (kind != ValueKind.NUMBER || !isWholeCell(record, field)) {
          trial.refute(Name.SAME_SHAPE, field, sentence);
          return;
        }
      }
    }
  }

  /** A code that happened to be all digits so far may get a letter. */
  private boolean isWholeCell(int record, String field) {
    return Texts.hasDigit(trial.value(record, field).plain())
        && trial.sources().of(record, field).places().stream().anyMatch(Place::whole);
  }

  private void checkFill() {
    List<Row> old = trial.evidence().rows();
    List<String> always =
        trial.fields().stream()
            .filter(field ->
                trial.evidence().known().stream()
                    .filter(each -> each.states(field))
                    .noneMatch(each -> each.row().get(field).absent()))
            .toList();
    for (String field : always) {
      List<Integer> empty =
          trial
              .sources()
              .records()
              .filter(record -> trial.value(record, field).absent())
              .boxed()
              .toList();
      if (empty.isEmpty()) {
        continue;
      }
      String sentence =
          "%s was filled in all %s, and the parser leaves it empty in %d of %d"
              .formatted(
                  field,
                  Report.count(old.size(), "known record"),
                  empty.size(),
                  trial.rows().size());
      if (empty.size() == trial.rows().size()) {
        trial.refute(
            Name.SAME_SHAPE, field, sentence + ". If the site has dropped the field, retire it.");
      } else if (trial.evidence().key().fields().contains(field)
          || empty.stream().anyMatch(record -> gaps(record, always) > 1)) {
        trial.refute(
            Name.SAME_SHAPE, field, sentence + ", which may not be rows of the list at all.");
      } else if (old.size() >= NEVER_EMPTY
          || 5 * empty.size() > trial.rows().size()
          || empty.stream().anyMatch(record -> hasUnread(record, field))) {
        trial.doubt(
            Name.SAME_SHAPE,
            field,
            sentence
                + ", such as %s. If the page has none there, confirm that row."
                    .formatted(trial.name(empty.getFirst())));
      }
    }
  }

  private long gaps(int record, List<String> always) {
    return always.stream().filter(field -> trial.value(record, field).absent()).count();
  }

  /** A row with no date or link may have one in a spelling or a place that the parser overlooks. */
  private boolean hasUnread(int record, String field) {
    Sources sources = trial.sources();
    ValueKind kind = sources.kind(field);
    Set<Slot> read =
        trial.fields().stream()
            .flatMap(other -> sources.of(record, other).places().stream())
            .filter(Place::whole)
            .map(Place::slot)
            .collect(toSet());
    boolean shared =
        IntStream.range(0, Math.min(20, trial.rows().size()))
            .anyMatch(other -> sources.of(other, field).way() == Sources.Way.SHARED);
    return shared
        || kind == ValueKind.DATE
        || sources.region(record).stream()
            .flatMap(region -> sources.columns(region).slots().stream())
            .filter(slot -> !read.contains(slot))
            .anyMatch(slot ->
                kind == ValueKind.LINK
                    ? !Slots.linksIn(slot).isEmpty()
                    : kind == ValueKind.NUMBER
                        && !(slot instanceof Slot.Attribute)
                        && ValueKind.of(slot.text()) == kind);
  }

  private static String typeOf(Value value) {
    return switch (value) {
      case Value.Text _, Value.Null _ -> "a string";
      case Value.Num _ -> "a number";
      case Value.Bool _ -> "a boolean";
      case Value.Items _ -> "a list";
    };
  }
}
