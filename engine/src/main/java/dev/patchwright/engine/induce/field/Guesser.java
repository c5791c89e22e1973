package dev.patchwright.engine.induce.field;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Conversions;
import dev.patchwright.engine.induce.convert.Wrap;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.locate.Shares;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Picks a field's reading with no known value to go by: from its looks, labels and headers. */
public final class Guesser {
  private static final int WITNESSES = 3;
  private static final double LIKE_ENOUGH = 0.5;

  /**
   * A reading that may be the field's.
   *
   * @param values what the reading gives in each row
   * @param score about 1 where they look like the field's old values, and more where names agree
   *     too
   */
  public record Guess(Reading reading, List<String> values, double score, boolean named) {}

  private final Profile profile;
  private final Habit habit;
  private final List<Chain> chains;
  private final Map<String, Double> looks = new HashMap<>();

  public Guesser(Profile profile, Habit habit) {
    this.profile = profile;
    this.habit = habit;
    this.chains = chains(profile, habit);
  }

  /** Best first, each with other values. */
  public List<Guess> guesses(Surroundings surroundings, List<Scope> rows) {
    Page page = rows.getFirst().page();
    Predicate<String> holds =
        raw ->
            Usual.suits(profile, raw)
                && chains.stream()
                    .anyMatch(chain -> profile.likeness(chain.apply(raw, page)) >= LIKE_ENOUGH);
    Set<Source> sources = new LinkedHashSet<>();
    for (Scope row : Spread.of(rows, WITNESSES)) {
      sources.addAll(
          profile.many() ? surroundings.lists(row, holds) : surroundings.inside(row, holds));
    }
    List<Guess> inside = ranked(sources, rows);
    if (profile.many() || inside.stream().anyMatch(guess -> guess.score >= LIKE_ENOUGH)) {
      return inside;
    }
    sources.addAll(surroundings.outside(rows.get(rows.size() / 2), holds));
    return ranked(sources, rows);
  }

  private List<Guess> ranked(Set<Source> sources, List<Scope> rows) {
    Page page = rows.getFirst().page();
    Set<List<Object>> tried = new HashSet<>();
    List<Guess> guesses = new ArrayList<>();
    for (Source source : sources.stream().sorted(comparingDouble(Source::cost)).toList()) {
      List<List<String>> raws = rows.stream().map(source::read).toList();
      if (tried.add(List.of(raws, habit.recalls(source)))) {
        chains.forEach(chain -> guesses.add(guess(new Reading(source, chain), raws, page)));
      }
    }
    Set<List<String>> seen = new HashSet<>();
    return guesses.stream()
        .sorted(comparingDouble(Guess::score).reversed())
        .filter(guess -> seen.add(guess.values))
        .toList();
  }

  /** A quick estimate: how much the likeliest of the texts looks like a value of the field. */
  public double bestLooks(List<String> raws, Page page) {
    return raws.stream()
        .filter(raw -> Usual.suits(profile, raw))
        .flatMap(raw -> chains.stream().map(chain -> chain.apply(raw, page)))
        .mapToDouble(value -> looks.computeIfAbsent(value, this::looks))
        .max()
        .orElse(0);
  }

  private static List<Chain> chains(Profile profile, Habit habit) {
    Set<Chain> chains = new LinkedHashSet<>(Usual.conversions(profile, habit));
    if (profile.kind() == ValueKind.TEXT) {
      Spread.of(profile.items(), WITNESSES)
          .forEach(item -> chains.addAll(Conversions.shapedLike(item)));
      chains.addAll(Conversions.COMMON_CUTS);
    }
    chains.removeIf(chain -> chain.has(Wrap.class));
    return List.copyOf(chains);
  }

  private Guess guess(Reading reading, List<List<String>> raws, Page page) {
    List<String> values =
        raws.stream()
            .map(raw -> Grader.convert(reading.source(), raw, reading.chain(), page))
            .toList();
    List<String> filled = values.stream().filter(value -> !value.isEmpty()).toList();
    double like =
        filled.stream().mapToDouble(value -> looks.computeIfAbsent(value, this::looks)).sum()
            / Math.max(1, profile.required() ? values.size() : filled.size());
    double distinctness = Shares.distinct(filled);
    boolean named = habit.recalls(reading.source());
    double score =
        like * (named ? 1.2 : 1)
            - 0.6 * Math.max(0, profile.distinctness() - distinctness)
            - 0.015 * reading.source().cost()
            - (habit.conversions().contains(reading.chain()) ? 0.01 : 0.03)
                * reading.chain().cost();
    return new Guess(reading, values, score, named);
  }

  private double looks(String value) {
    double likeness = value.contains("\n") && !profile.many() ? 0 : profile.likeness(value);
    if (profile.kind() == ValueKind.LINK && likeness > 0) {
      // A redesign often moves the files, so an address that is nothing like the old ones may be
      // right.
      likeness = (likeness + 2) / 3;
    }
    return profile.kind() == ValueKind.DATE
        ? likeness
        : likeness * (0.65 + 0.35 * profile.familiarity(value));
  }
}
