package dev.patchwright.engine.induce.list;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.induce.field.FieldSearch;
import dev.patchwright.engine.induce.field.Fit;
import dev.patchwright.engine.induce.field.Guesser;
import dev.patchwright.engine.induce.field.Habit;
import dev.patchwright.engine.induce.field.Known;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.induce.reading.Above;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.InGroup;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A pool with a reading for each field that could be found, before the rows are chosen. */
final class Draft {
  private static final int MISREAD = 16;
  private static final int GUESSED_FROM = 40;

  private static final int MOST_STUDIED = 400;

  /** A reading must be nearer than this to the old values, on average, to count as found. */
  private static final double MOST_MISS = 0.8;

  private final Lesson lesson;
  private final Pool pool;
  private final Map<Scope, Example> rows;
  private final Map<Scope, Example> studied;
  private final Map<String, Fit> fits = new LinkedHashMap<>();
  private final List<Field> fields = new ArrayList<>();
  private final Map<Scope, Row> records = new HashMap<>();
  private final List<Scope> others;
  private double loss;

  private Draft(
      Lesson lesson,
      Pool pool,
      Map<Scope, Example> rows,
      Map<Scope, Example> studied,
      List<Scope> oddRows,
      double limit) {
    this.lesson = lesson;
    this.pool = pool;
    this.rows = rows;
    this.studied = studied;
    others = Stream.concat(likeRows().stream(), oddRows.stream()).toList();
    for (Profile field : lesson.fields()) {
      if (loss <= limit) {
        search(field);
      }
    }
  }

  /**
   * Reads the fields, and once more if the records show that an example was matched wrongly.
   *
   * @param limit the loss at which to give up
   */
  static Optional<Draft> of(Lesson lesson, Pool pool, Map<Scope, Example> rows, double limit) {
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    Draft draft = new Draft(lesson, pool, rows, rows, List.of(), limit);
    if (draft.loss > limit) {
      return Optional.empty();
    }
    Map<Scope, Example> matched = Matching.of(lesson, draft);
    if (matched.isEmpty()) {
      return Optional.empty();
    }
    if (matched.equals(rows)) {
      return Optional.of(draft);
    }
    Draft second = draft.again(matched);
    // A new reading may fail in rows that the first one got right, and that were thus not studied.
    return Optional.of(
        matched.size() > MOST_STUDIED && !second.fields.equals(draft.fields)
            ? second.again(matched)
            : second);
  }

  private Draft again(Map<Scope, Example> matched) {
    return new Draft(lesson, pool, matched, worthStudying(matched), List.of(), Double.MAX_VALUE);
  }

  /**
   * Rows that are built otherwise had no say in the readings. Where they were selected all the same
   * and have a gap, this is a draft that fills every such gap, if there is one.
   */
  Optional<Draft> mending(List<Scope> selected) {
    Set<Scope> heard = new HashSet<>(others);
    List<Scope> odd =
        Spread.of(
            selected.stream()
                .filter(unit -> !rows.containsKey(unit) && !heard.contains(unit) && hasGap(unit))
                .toList(),
            MISREAD);
    return Optional.of(odd)
        .filter(units -> !units.isEmpty())
        .map(units -> new Draft(lesson, pool, rows, studied, units, Double.MAX_VALUE))
        .filter(
            draft -> draft.fields.size() == fields.size() && odd.stream().noneMatch(draft::hasGap));
  }

  private boolean hasGap(Scope unit) {
    return lesson.fields().stream()
        .anyMatch(field ->
            field.required()
                && fits.containsKey(field.name())
                && record(unit).get(field.name()).absent());
  }

  /**
   * All the rows of a short list; of a long one a sample, and some that this draft reads otherwise.
   */
  private Map<Scope, Example> worthStudying(Map<Scope, Example> matched) {
    if (matched.size() <= MOST_STUDIED) {
      return matched;
    }
    List<Scope> units = List.copyOf(matched.keySet());
    Set<Scope> chosen = new HashSet<>(Spread.of(units, MOST_STUDIED / 4));
    chosen.addAll(studied.keySet());
    for (Field field : fields) {
      Predicate<Scope> misread =
          unit ->
              !requireNonNull(matched.get(unit))
                  .wanted(field.name())
                  .equals(Profile.textOf(record(unit).get(field.name())));
      chosen.addAll(Spread.of(units.stream().filter(misread).toList(), MISREAD));
    }
    return new LinkedHashMap<>(Maps.filterKeys(matched, unit -> chosen.contains(unit)));
  }

  Pool pool() {
    return pool;
  }

  Map<Scope, Example> rows() {
    return rows;
  }

  List<Field> fields() {
    return fields;
  }

  Optional<Fit> fit(String field) {
    return Optional.ofNullable(fits.get(field));
  }

  double loss() {
    return loss;
  }

  boolean isSound() {
    return fields.size() == lesson.fields().size()
        && fits.values().stream()
            .allMatch(fit ->
                fit.readings().size() == 1
                    && fit.missed().stream().noneMatch(Known::certain)
                    && 4 * fit.miss() < studied.size());
  }

  /** Reads the key's fields alone. */
  List<String> key(Scope unit) {
    return lesson.key().fields().stream()
        .map(name ->
            fields.stream()
                .filter(field -> field.name().equals(name))
                .map(field -> field.read(unit).plain())
                .collect(joining()))
        .toList();
  }

  Row record(Scope unit) {
    return records.computeIfAbsent(
        unit,
        _ -> {
          Map<String, Value> values = new LinkedHashMap<>();
          fields.forEach(field -> values.put(field.name(), field.read(unit)));
          return new Row(values);
        });
  }

  /** Whether the field is read from beyond the row, as a group's date is. */
  static boolean readsOutside(Field field) {
    return hopsOf(field).anyMatch(hop -> hop instanceof Above || hop instanceof Hop.Closest)
        || field.readings().stream().map(Reading::source).anyMatch(InGroup.class::isInstance);
  }

  static Stream<Hop> hopsOf(Field field) {
    return field.readings().stream()
        .flatMap(reading ->
            reading.source() instanceof Nodes nodes ? nodes.path().stream() : Stream.empty());
  }

  private List<Scope> likeRows() {
    List<Scope> models = Spread.of(List.copyOf(rows.keySet()), 6);
    Predicate<Scope> listed = pool.listOf(List.copyOf(rows.keySet()), lesson.narrowest());
    List<Scope> candidates =
        pool.units().stream().filter(unit -> !rows.containsKey(unit) && listed.test(unit)).toList();
    Set<String> dresses = models.stream().map(pool::dress).collect(toSet());
    return Spread.of(candidates, MOST_STUDIED).stream()
        .filter(unit ->
            (!unit.element().nameIs("tr") || dresses.contains(pool.dress(unit)))
                && models.stream().anyMatch(model -> pool.builtAlike(model, unit)))
        .toList();
  }

  private void search(Profile field) {
    List<Known> known =
        studied.entrySet().stream()
            .map(row ->
                new Known(
                    row.getKey(), row.getValue().wanted(field.name()), row.getValue().certain()))
            .toList();
    long filled = known.stream().filter(row -> !row.wanted().isEmpty()).count();
    Habit habit = lesson.past().habit(field.name());
    if (filled == 0) {
      unseen(field, habit, known).ifPresent(fields::add);
      return;
    }
    Optional<Fit> fit = FieldSearch.find(pool.surroundings(), field, habit, known, others);
    fit.ifPresent(found -> fits.put(field.name(), found));
    if (fit.isPresent() && fit.get().miss() < MOST_MISS * filled) {
      fields.add(fit.get().named(field.name()));
      loss += fit.get().loss();
    } else {
      loss += 20 + filled * (known.getFirst().certain() ? 30 : 10);
    }
  }

  /**
   * An optional field that no example has: it must be empty in them, and look right in the others.
   */
  private Optional<Field> unseen(Profile field, Habit habit, List<Known> known) {
    if (field.items().isEmpty()) {
      return Optional.of(new Field(field.name(), List.of(), field.type()));
    }
    if (others.isEmpty()) {
      return Optional.empty();
    }
    return new Guesser(field, habit)
        .guesses(pool.surroundings(), Spread.of(others, GUESSED_FROM)).stream()
            .filter(guess ->
                guess.score() > 0.6
                    && known.stream().allMatch(row -> guess.reading().items(row.row()).isEmpty()))
            .findFirst()
            .map(guess -> new Field(field.name(), List.of(guess.reading()), field.type()));
  }
}
