package dev.patchwright.engine.induce.field;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Prices what a reading gives. The prices are on the scale of {@link Source#cost}. */
record Grader(Profile profile, Habit habit, Badges badges, Field.Type type, Effort effort) {
  static final double MISS = 10;
  private static final double CERTAIN_MISS = 30;

  private static final double TRUNCATION = 4;
  private static final int TRUSTED = 40;

  private static final double RECALLED = 0.45;

  double cost(Source source) {
    return source.cost() - (habit.recalls(source) ? RECALLED : 0);
  }

  double cost(Chain chain) {
    return chain.cost() - RECALLED * chain.steps().stream().filter(habit::had).count();
  }

  /** The price of a cut that would have shortened a value which is known to be whole. */
  double truncation(Chain chain, Page page) {
    boolean truncates =
        chain.steps().size() == 1
            && chain.steps().getFirst() instanceof Cut cut
            && cut.keepsTheStart()
            && shortensAKnownValue(chain, page);
    return truncates ? TRUNCATION : 0;
  }

  boolean shortensAKnownValue(Chain chain, Page page) {
    return profile.items().stream()
        .anyMatch(
            item -> !chain.apply(item, page).isEmpty() && !chain.apply(item, page).equals(item));
  }

  double price(Known known, String found) {
    return known.miss(typed(found), profile.kind()) * (known.certain() ? CERTAIN_MISS : MISS);
  }

  /** Converts the texts of a source, and gives them as {@link Profile#textOf} would. */
  static String convert(Source source, List<String> raws, Chain chain, Page page) {
    if (raws.size() == 1) {
      return tidy(source, chain.apply(raws.getFirst(), page));
    }
    return raws.stream()
        .map(raw -> tidy(source, chain.apply(raw, page)))
        .filter(text -> !text.isEmpty())
        .collect(joining("\n"));
  }

  static String read(List<Reading> readings, Scope row) {
    for (Reading reading : readings) {
      String found =
          convert(reading.source(), reading.source().read(row), reading.chain(), row.page());
      if (!found.isEmpty()) {
        return found;
      }
    }
    return "";
  }

  Fit grade(List<Reading> readings, List<Known> known, List<Scope> others) {
    double loss = 3.0 * (readings.size() - 1);
    for (Reading reading : readings) {
      loss +=
          cost(reading.source())
              + cost(reading.chain())
              + Hazards.of(reading.source(), this, known, others);
    }
    List<Known> missed = new ArrayList<>();
    double miss = 0;
    for (Known row : known) {
      String found = read(readings, row.row());
      if (!typed(found).equals(row.wanted())) {
        missed.add(row);
        miss += row.miss(typed(found), profile.kind());
        loss += price(row, found);
      }
    }
    Doubts doubts = doubts(readings, known);
    others.forEach(
        row -> doubts.add(row, readings.getFirst().source().read(row), read(readings, row)));
    loss += doubts.price();
    return new Fit(readings, type, loss, missed, miss);
  }

  Grader with(Field.Type otherType, Effort otherEffort) {
    return new Grader(profile, habit, badges, otherType, otherEffort);
  }

  List<Scope> doubtful(List<Reading> readings, List<Known> known, List<Scope> rows) {
    Doubts doubts = doubts(readings, known);
    Source first = readings.getFirst().source();
    Predicate<Scope> misleading = Hazards.misleading(first, this, known);
    return rows.stream()
        .filter(row ->
            doubts.isAlarmedBy(row, first.read(row), read(readings, row)) || misleading.test(row))
        .toList();
  }

  private Doubts doubts(List<Reading> readings, List<Known> known) {
    Reading first = readings.getFirst();
    Doubts doubts = new Doubts(profile, first);
    Spread.of(known, TRUSTED)
        .forEach(row -> doubts.trust(first.source().read(row.row()), read(readings, row.row())));
    return doubts;
  }

  private String typed(String found) {
    return profile.type() == Field.Type.BOOLEAN ? type.value(found).plain() : found;
  }

  /**
   * A line break that {@link Take.Lines} put in must be cut or replaced, so it is not tidied away.
   */
  private static String tidy(Source source, String text) {
    return source instanceof Nodes nodes && nodes.take() instanceof Take.Lines
        ? text
        : Js.clean(text);
  }
}
