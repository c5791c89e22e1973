package dev.patchwright.engine.induce.list;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Iterables;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the selector and the conditions that take in a list's rows and nothing else. */
final class RowSearch {
  private static final int NARROWED = 3;
  private static final int MOST_CONDITIONS = 3;
  private static final int MOST_CHOICES = 80;
  private static final int MOST_NARROWINGS = 16;
  private static final double REQUIRING = 1.9;

  /**
   * From so many examples on, a selection of just those is no accident: they are the whole list.
   */
  private static final int TELLING = 4;

  /** The price of going beyond the examples, where they may be the whole list. */
  private static final double BEYOND = 14;

  /**
   * @param required the fields without which a record is dropped
   * @param faults the price of the units that it takes or leaves wrongly
   */
  record Selection(
      Rows rows, List<String> required, List<Scope> units, double cost, double faults) {
    double loss() {
      return cost + faults;
    }
  }

  private final Lesson lesson;
  private final Draft draft;
  private final Standings standings;
  private final List<Scope> examples;
  private final double allOut;

  RowSearch(Lesson lesson, Draft draft, Standings standings) {
    this.lesson = lesson;
    this.draft = draft;
    this.standings = standings;
    examples = draft.pool().units().stream().filter(draft.rows()::containsKey).toList();
    allOut = draft.pool().units().stream().mapToDouble(unit -> standings.of(unit).out).sum();
  }

  Optional<Selection> best() {
    List<Selection> plain = new ArrayList<>();
    Set<List<Scope>> seen = new HashSet<>();
    double least = Double.MAX_VALUE;
    for (Pool.Choice choice : Iterables.limit(draft.pool().choices(examples), MOST_CHOICES)) {
      if (choice.cost() >= least) {
        break;
      }
      List<Scope> units = choice.selected().get();
      if (units.size() <= 4 * draft.pool().units().size() + 20 && seen.add(units)) {
        plain.add(select(choice.rows(), List.of(), units, choice.cost()));
        least = Math.min(least, plain.getLast().loss());
      }
    }
    Stream<Selection> promising =
        Stream.concat(
            plain.stream().limit(NARROWED),
            plain.stream().sorted(comparingDouble(Selection::loss)).limit(NARROWED));
    Optional<Selection> best = plain.stream().min(comparingDouble(Selection::loss));
    for (Selection start : promising.distinct().toList()) {
      if (start.cost + 1 < best.orElseThrow().loss()) {
        best = Stream.of(best.orElseThrow(), narrow(start)).min(comparingDouble(Selection::loss));
      }
    }
    return best;
  }

  /**
   * Conditions are added while they do no harm, since it may take two to come to just the examples.
   */
  private Selection narrow(Selection start) {
    Selection best = start;
    Selection current = start;
    for (int i = 0; i < MOST_CONDITIONS && current.faults > 0; i++) {
      int size = current.units.size();
      Optional<Selection> next =
          narrowed(current)
              .filter(selection -> selection.units.size() < size)
              .min(
                  comparingDouble(selection ->
                      mayBeWhole()
                          ? selection.cost + beyondExamples(selection.units)
                          : selection.loss()));
      if (next.isEmpty()) {
        break;
      }
      current = next.get();
      best = current.loss() < best.loss() ? current : best;
    }
    return mayBeWhole() && best.units.size() > examples.size() ? tidied(start, best) : best;
  }

  /** The examples were just some rows after all, so only what is no record is to be left out. */
  private Selection tidied(Selection start, Selection best) {
    return Stream.concat(Stream.of(best), narrowed(start))
        .min(comparingDouble(Selection::loss))
        .orElse(best);
  }

  private Stream<Selection> narrowed(Selection from) {
    List<Scope> unwanted =
        from.units.stream()
            .filter(unit ->
                standings.of(unit).in > 0 || (mayBeWhole() && !draft.rows().containsKey(unit)))
            .toList();
    if (unwanted.isEmpty()) {
      return Stream.empty();
    }
    List<Scope> sample = Spread.of(examples, 12);
    List<Scope> others = Spread.of(unwanted, 40);
    Stream<Selection> byMarkup =
        draft.pool().narrowings(examples, unwanted).stream()
            .filter(narrowing ->
                narrowing.kept().apply(sample).size() == sample.size()
                    && narrowing.kept().apply(others).size() < others.size())
            .limit(MOST_NARROWINGS)
            .map(narrowing ->
                select(
                    narrowing.applied().apply(from.rows),
                    from.required,
                    narrowing.kept().apply(from.units),
                    from.cost + narrowing.cost()));
    return Stream.concat(
        byMarkup,
        draft.fields().stream()
            .filter(field -> !field.many() && field.type() != Field.Type.NUMBER)
            .map(field -> requiring(from, field.name())));
  }

  private Selection requiring(Selection from, String field) {
    List<Scope> units =
        from.units.stream().filter(unit -> !draft.record(unit).get(field).absent()).toList();
    double cost = from.cost + REQUIRING + (lesson.key().fields().contains(field) ? 0 : 0.4);
    return select(
        from.rows, Stream.concat(from.required.stream(), Stream.of(field)).toList(), units, cost);
  }

  private Selection select(Rows rows, List<String> required, List<Scope> units, double cost) {
    double faults = allOut;
    for (Scope unit : units) {
      Standings.Standing standing = standings.of(unit);
      faults += standing.in - standing.out;
    }
    if (mayBeWhole()) {
      faults = beyondExamples(units) == 0 ? 0 : faults + BEYOND;
    }
    return new Selection(rows, required, units, cost, faults);
  }

  private double beyondExamples(List<Scope> units) {
    long held = units.stream().filter(draft.rows()::containsKey).count();
    return 1000.0 * (examples.size() - held) + 5.0 * (units.size() - held);
  }

  private boolean mayBeWhole() {
    return lesson.narrowest() && examples.size() >= TELLING;
  }
}
