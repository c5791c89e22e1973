package dev.patchwright.engine.induce.list;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.engine.induce.field.Guesser;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the rows of a page for which no patch could be proven, for a person to confirm or
 * correct.
 */
public final class ListSuggester {
  private static final int SAMPLE = 12;
  private static final int SUGGESTED = 3;
  private static final int POOLS_TRIED = 4;
  private static final double PLAUSIBLE = 0.3;

  private record Proposal(List<Row> rows, double score) {}

  private final IndexedPage page;
  private final Lesson lesson;
  private final Map<Profile, Guesser> guessers = new HashMap<>();

  private ListSuggester(IndexedPage page, Lesson lesson) {
    this.page = page;
    this.lesson = lesson;
  }

  /** A few rows from across the list. A field with no plausible reading is left empty. */
  public static List<Row> suggest(Breakage breakage) {
    IndexedPage page = IndexedPage.of(breakage.page());
    Lesson lesson = Lesson.toRepair(breakage, Past.of(breakage, List.of()));
    return new ListSuggester(page, lesson).suggest();
  }

  private List<Row> suggest() {
    return new ListSearch(page, lesson)
        .plans().stream()
            .filter(
                plan -> plan.draft().rows().size() >= Math.min(SUGGESTED, lesson.examples().size()))
            .filter(plan -> 2 * plan.draft().fields().size() > lesson.fields().size())
            .findFirst()
            .map(this::fromSurvivors)
            .orElseGet(this::fromLooks);
  }

  /**
   * Where known records are left, a field that they don't show is gone, and a guess would mislead.
   */
  private List<Row> fromSurvivors(ListPlan plan) {
    return fullest(
        plan.records().stream().map(record -> record(field -> record.get(field.name()))).toList());
  }

  private List<Row> fromLooks() {
    Pools pools = new Pools(page, lesson.values());
    Map<Pool, Double> promise = new LinkedHashMap<>();
    pools.repeated().stream().map(pools::of).forEach(pool -> promise.put(pool, promise(pool)));
    return promise.entrySet().stream()
        .sorted(Map.Entry.<Pool, Double>comparingByValue().reversed())
        .limit(POOLS_TRIED)
        .map(pool -> propose(pool.getKey()))
        .max(comparingDouble(Proposal::score))
        .map(Proposal::rows)
        .orElse(List.of());
  }

  /** How many of the fields a unit has some likely text for, and how many units there are. */
  private double promise(Pool pool) {
    double likely =
        Spread.of(pool.units(), 4).stream()
            .mapToDouble(unit -> likelyFields(pool, unit))
            .average()
            .orElse(0);
    return likely * likely * weightOfSize(pool);
  }

  private double likelyFields(Pool pool, Scope unit) {
    List<String> texts = page.slots(pool.region(unit)).stream().limit(60).map(Slot::text).toList();
    return lesson.fields().stream()
        .mapToDouble(field -> guesser(field).bestLooks(texts, page.page()))
        .average()
        .orElse(0);
  }

  private Guesser guesser(Profile field) {
    return guessers.computeIfAbsent(
        field, _ -> new Guesser(field, lesson.past().habit(field.name())));
  }

  private static double weightOfSize(Pool pool) {
    return 1 + 0.12 * Math.log(Math.min(pool.units().size(), 30));
  }

  private Proposal propose(Pool pool) {
    List<Scope> rows = Spread.of(pool.units(), SAMPLE);
    List<Map.Entry<Profile, Guesser.Guess>> guesses = new ArrayList<>();
    for (Profile field : lesson.fields()) {
      guesser(field).guesses(pool.surroundings(), rows).stream()
          .limit(6)
          .forEach(guess -> guesses.add(Map.entry(field, guess)));
    }
    guesses.sort(comparingDouble(entry -> -entry.getValue().score()));
    Map<Profile, Guesser.Guess> chosen = new LinkedHashMap<>();
    for (Map.Entry<Profile, Guesser.Guess> entry : guesses) {
      Guesser.Guess guess = entry.getValue();
      if (guess.score() >= PLAUSIBLE
          && chosen.values().stream().noneMatch(taken -> taken.values().equals(guess.values()))) {
        chosen.putIfAbsent(entry.getKey(), guess);
      }
    }
    double score = chosen.values().stream().mapToDouble(Guesser.Guess::score).sum();
    return new Proposal(
        fullest(
            rows.stream()
                .map(row -> record(field -> guessed(field, chosen.get(field), row)))
                .toList()),
        score * weightOfSize(pool));
  }

  private static Value guessed(Profile field, Guesser.@Nullable Guess guess, Scope row) {
    return guess == null
        ? new Value.Null()
        : new Field(field.name(), List.of(guess.reading()), field.type()).read(row);
  }

  private Row record(Function<Profile, Value> value) {
    Map<String, Value> values = new LinkedHashMap<>();
    lesson.fields().forEach(field -> values.put(field.name(), value.apply(field)));
    return new Row(values);
  }

  private List<Row> fullest(List<Row> records) {
    ToLongFunction<Row> filled =
        record ->
            lesson.fields().stream()
                .filter(field -> field.required() && !record.get(field.name()).absent())
                .count();
    long most = records.stream().mapToLong(filled).max().orElse(0);
    return most == 0
        ? List.of()
        : Spread.of(
            records.stream().filter(record -> filled.applyAsLong(record) == most).toList(),
            SUGGESTED);
  }
}
