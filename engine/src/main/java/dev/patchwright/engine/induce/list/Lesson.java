package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.locate.ValueKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a list's parser is to be induced from.
 *
 * @param examples the certain ones first
 * @param past what the old page showed; nothing where a parser is learned
 * @param narrowest whether like rows in other lists of the page stay out, as they do in learning.
 *     In a repair they are new rows.
 */
record Lesson(List<Profile> fields, List<Example> examples, Key key, Past past, boolean narrowest) {
  static Lesson toLearn(List<Row> rows, Key key) {
    return new Lesson(
        profiles(rows),
        rows.stream().map(row -> new Example(row, true)).toList(),
        key,
        Past.NONE,
        true);
  }

  static Lesson toRepair(Breakage breakage, Past past) {
    Key key = breakage.key();
    Set<List<String>> settled = new HashSet<>();
    List<Example> examples = new ArrayList<>();
    breakage.confirmed().forEach(row -> examples.add(new Example(row, true)));
    for (Snapshot baseline : breakage.baselines()) {
      examples.forEach(example -> settled.add(key.of(example.row())));
      baseline.rows().stream()
          .filter(row -> key.fields().isEmpty() || !settled.contains(key.of(row)))
          .forEach(row -> examples.add(new Example(row, false)));
    }
    // The old records come first, since they have the fields' order and types.
    List<Row> known =
        Stream.concat(breakage.baseline().rows().stream(), breakage.confirmed().stream())
            .map(row -> row.without(breakage.retired()))
            .toList();
    return new Lesson(profiles(known), examples, key, past, false);
  }

  private static List<Profile> profiles(List<Row> rows) {
    return Row.fieldsOf(rows).stream().map(name -> new Profile(name, rows)).toList();
  }

  Set<String> values() {
    return examples.stream().flatMap(example -> example.row().items()).collect(toSet());
  }

  /** Whether a value of the field tells which record it belongs to. */
  boolean identifies(Profile field) {
    return (key.fields().contains(field.name())
            && (key.fields().size() == 1 || field.distinctness() > 0.6))
        || (field.distinctness() > 0.6
            && !field.many()
            && Set.of(ValueKind.TEXT, ValueKind.LINK).contains(field.kind()));
  }
}
