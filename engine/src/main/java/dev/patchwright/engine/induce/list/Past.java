package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.induce.convert.Link;
import dev.patchwright.engine.induce.field.Habit;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.select.Spread;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the old page shows of the live parser's ways.
 *
 * @param leftOut the keys of rows that it did not give, although they stood in or beside its list
 * @param marks the classes and words that those in its list all had, and no row that it gave
 */
record Past(Map<String, Habit> habits, Set<List<String>> leftOut, Set<String> marks) {
  private static final int MOST_ROWS = 80;
  private static final int ODD_ROWS = 2;

  static final Past NONE = new Past(Map.of(), Set.of(), Set.of());

  static Past of(Breakage breakage, List<Row> withheldKeys) {
    Snapshot baseline = breakage.baseline();
    List<Row> rows = baseline.rows().stream().map(row -> row.without(breakage.retired())).toList();
    List<Row> sample = rows.size() > MOST_ROWS ? sample(rows) : rows;
    return new ListSearch(IndexedPage.of(baseline.page()), Lesson.toLearn(sample, breakage.key()))
        .firstDraft()
        .map(draft -> {
          Set<List<String>> leftOut = leftOut(draft, breakage, withheldKeys);
          return new Past(
              habits(draft, breakage.live()),
              leftOut,
              marks(draft, unit -> leftOut.contains(draft.key(unit))));
        })
        .orElse(NONE);
  }

  /**
   * Some stretches, and the first rows in which a value is punctuated otherwise: cuts fail there.
   */
  private static List<Row> sample(List<Row> rows) {
    Set<Row> sample = new LinkedHashSet<>(Spread.stretches(rows, MOST_ROWS / 2));
    for (String field : Row.fieldsOf(rows)) {
      Function<Row, Set<Integer>> marks =
          row ->
              row.get(field)
                  .plain()
                  .chars()
                  .filter(c -> !Character.isLetterOrDigit(c))
                  .boxed()
                  .collect(toSet());
      Set<Set<Integer>> seen = sample.stream().map(marks).collect(toCollection(HashSet::new));
      rows.stream().filter(row -> seen.add(marks.apply(row))).limit(ODD_ROWS).forEach(sample::add);
    }
    return rows.stream().filter(sample::contains).toList();
  }

  Habit habit(String field) {
    return habits.getOrDefault(field, Habit.none(field));
  }

  private static Map<String, Habit> habits(Draft draft, Parser live) {
    // Few old links need escaping, so the records alone seldom show whether the parser does it.
    Optional<Link> link = Link.usedBy(live);
    return draft.fields().stream()
        .collect(toMap(Field::name, field -> Habit.of(field).linking(link)));
  }

  private static Set<String> marks(Draft draft, Predicate<Scope> isLeftOut) {
    Pool pool = draft.pool();
    List<Scope> given = List.copyOf(draft.rows().keySet());
    Predicate<Scope> listed = pool.listOf(given, true);
    List<Scope> skipped =
        pool.units().stream()
            .filter(listed.and(isLeftOut))
            .filter(unit -> pool.builtAlike(given.getFirst(), unit))
            .toList();
    // What one row alone has may be anything.
    if (skipped.size() < 2) {
      return Set.of();
    }
    Set<String> marks = new HashSet<>(pool.marks(skipped.getFirst()));
    skipped.forEach(unit -> marks.retainAll(pool.marks(unit)));
    draft
        .record(skipped.getFirst())
        .fields()
        .values()
        .forEach(value -> marks.remove(value.plain()));
    pool.units().stream()
        .filter(listed.and(isLeftOut.negate()))
        .takeWhile(_ -> !marks.isEmpty())
        .forEach(unit -> marks.removeAll(pool.marks(unit)));
    marks.removeIf(mark -> mark.chars().anyMatch(Character::isDigit));
    return Collections.unmodifiableSet(marks);
  }

  private static Set<List<String>> leftOut(Draft draft, Breakage breakage, List<Row> withheldKeys) {
    Key key = breakage.key();
    Set<List<String>> keys = new HashSet<>();
    for (Scope unit : draft.pool().units()) {
      if (!draft.rows().containsKey(unit)) {
        keys.add(draft.key(unit));
      }
    }
    Stream.of(breakage.baseline().rows(), breakage.confirmed(), withheldKeys)
        .flatMap(List::stream)
        .map(key::of)
        .forEach(keys::remove);
    keys.removeIf(values -> values.stream().allMatch(String::isEmpty));
    return keys;
  }
}
