package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.induce.field.Known;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Scope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Matches examples with units by the records that a draft reads, which is surer than by places. */
final class Matching {
  private final Lesson lesson;
  private final Draft draft;
  private final List<Profile> read;

  private Matching(Lesson lesson, Draft draft) {
    this.lesson = lesson;
    this.draft = draft;
    Set<String> names = draft.fields().stream().map(Field::name).collect(toSet());
    this.read = lesson.fields().stream().filter(field -> names.contains(field.name())).toList();
  }

  static Map<Scope, Example> of(Lesson lesson, Draft draft) {
    return new Matching(lesson, draft).match();
  }

  private Map<Scope, Example> match() {
    Map<Scope, Example> matched = new LinkedHashMap<>();
    Set<Example> placed = Sets.newIdentityHashSet();
    boolean telling =
        read.size() == lesson.fields().size()
            || (2 * read.size() >= lesson.fields().size()
                && read.stream().anyMatch(lesson::identifies));
    draft
        .rows()
        .forEach((unit, example) -> {
          if (telling
              && valuesOf(example.row()).equals(valuesOf(draft.record(unit)))
              && placed.add(example)) {
            matched.put(unit, example);
          }
        });
    if (placed.size() < lesson.examples().size() && telling) {
      matchEquals(matched, placed);
    }
    draft
        .rows()
        .forEach((unit, example) -> {
          if (!matched.containsKey(unit)
              && isSameRecord(example, draft.record(unit))
              && placed.add(example)) {
            matched.put(unit, example);
          }
        });
    matchByKey(matched, placed);
    return matched;
  }

  private void matchByKey(Map<Scope, Example> matched, Set<Example> placed) {
    ListMultimap<List<String>, Example> left = LinkedListMultimap.create();
    lesson.examples().stream()
        .filter(example -> !placed.contains(example))
        .forEach(example -> left.put(lesson.key().of(example.row()), example));
    for (Scope unit : left.isEmpty() ? List.<Scope>of() : draft.pool().units()) {
      List<Example> same = matched.containsKey(unit) ? List.of() : left.get(draft.key(unit));
      if (same.size() == 1
          && !String.join("", draft.key(unit)).isEmpty()
          && isSameRecord(same.getFirst(), draft.record(unit))) {
        matched.put(unit, same.removeFirst());
      }
    }
  }

  private void matchEquals(Map<Scope, Example> matched, Set<Example> placed) {
    ListMultimap<List<String>, Scope> free = LinkedListMultimap.create();
    draft.pool().units().stream()
        .filter(unit -> !matched.containsKey(unit))
        .forEach(unit -> free.put(valuesOf(draft.record(unit)), unit));
    for (Example example : lesson.examples()) {
      List<Scope> equal = free.get(valuesOf(example.row()));
      if (!equal.isEmpty() && placed.add(example)) {
        matched.put(equal.removeFirst(), example);
      }
    }
  }

  /**
   * An old record that shares one value with a new one, such as a common name, is another record.
   */
  private boolean isSameRecord(Example example, Row record) {
    boolean sameKey =
        !lesson.key().fields().isEmpty()
            && lesson.key().of(example.row()).equals(lesson.key().of(record));
    // Without the key, a field that could not be read speaks against the match.
    double miss =
        (sameKey ? read : lesson.fields())
            .stream()
                .mapToDouble(field ->
                    Known.miss(
                        example.wanted(field.name()),
                        Profile.textOf(record.get(field.name())),
                        field.kind()))
                .average()
                .orElse(0);
    return example.certain() || miss < (sameKey && !isSparse(example, record) ? 0.7 : 0.45);
  }

  private boolean isSparse(Example example, Row record) {
    return read.stream()
        .anyMatch(field ->
            field.required()
                && !example.wanted(field.name()).isEmpty()
                && record.get(field.name()).absent());
  }

  private List<String> valuesOf(Row row) {
    return read.stream().map(field -> Profile.textOf(row.get(field.name()))).toList();
  }
}
