package dev.patchwright.engine.induce.field;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.patchwright.engine.induce.convert.Amount;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Conversions;
import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.convert.LetterCase;
import dev.patchwright.engine.induce.convert.Sample;
import dev.patchwright.engine.induce.convert.Target;
import dev.patchwright.engine.induce.convert.Wrap;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the readings of one field. Each round sights the value in a few rows, picks the best
 * reading on a sample and tries it on all rows; rows that it misses join the sample for the next
 * round.
 */
public final class FieldSearch {
  private static final int SAMPLE = 10;
  private static final int WITNESSES = 3;
  private static final int OTHERS = 24;
  private static final int ROUNDS = 5;
  private static final int MOST_ALTERNATIVES = 3;

  /** Readings from outside the row, or from several places, seldom cost less than this. */
  private static final double GOOD_ENOUGH = 9;

  /** Where sources are looked for. */
  private interface Reach {
    List<Source> sources(Scope row, Predicate<String> holds);
  }

  private final Surroundings surroundings;
  private final Grader grader;
  private final List<Known> known;
  private final List<Scope> others;
  private final Map<String, Target> targets = new HashMap<>();
  private boolean mayCut = true;

  /**
   * A search among the rows of one list.
   *
   * @param others rows whose values are not known, which decide between readings that fit alike
   */
  FieldSearch(
      Surroundings surroundings,
      Profile profile,
      Habit habit,
      List<Known> known,
      List<Scope> others) {
    this.surroundings = surroundings;
    this.grader = new Grader(profile, habit, profile.type(), new Effort());
    this.known = known;
    this.others = others;
  }

  /**
   * The best reading. A sample of the other rows is enough, unless the reading that it leads to is
   * doubtful in rows outside it.
   */
  public static Optional<Fit> find(
      Surroundings surroundings,
      Profile profile,
      Habit habit,
      List<Known> known,
      List<Scope> others) {
    Set<Scope> sample = new LinkedHashSet<>(Spread.of(others, OTHERS));
    FieldSearch search = new FieldSearch(surroundings, profile, habit, known, List.copyOf(sample));
    Optional<Fit> fit = search.best();
    List<Scope> doubtful =
        fit.map(found -> search.grader.doubtful(found.readings(), known, others)).orElse(List.of());
    return sample.addAll(Spread.of(doubtful, OTHERS / 2))
        ? new FieldSearch(surroundings, profile, habit, known, List.copyOf(sample)).best()
        : fit;
  }

  private Optional<Fit> best() {
    Profile profile = grader.profile();
    if (profile.type() == Field.Type.BOOLEAN) {
      return Flags.best(surroundings, grader, known);
    }
    Optional<Fit> fit = edited().or(this::sighted);
    if (fit.filter(found -> found.exact() && found.loss() < GOOD_ENOUGH).isEmpty()) {
      fit = better(fit, new Composites(surroundings, grader, known, others).best());
    }
    return fit;
  }

  /**
   * Where most rows give their old value as it stands, more words in the others are an edit. A cut
   * would hide it, and every later one.
   */
  private Optional<Fit> edited() {
    if (grader.habit().had(Cut.class) || known.stream().allMatch(Known::certain)) {
      return Optional.empty();
    }
    mayCut = false;
    Optional<Fit> fit = sighted();
    mayCut = true;
    return fit.filter(found -> 5 * found.missed().size() <= 2 * filled().size())
        .filter(found -> found.loss() - Grader.MISS * found.miss() < GOOD_ENOUGH)
        .filter(found -> found.missed().stream().allMatch(row -> isEdit(found, row)));
  }

  private boolean isEdit(Fit fit, Known row) {
    return !row.certain()
        && row.miss(Grader.read(fit.readings(), row.row()), grader.profile().kind()) < Known.FAR;
  }

  /** From the places where the known values stand, with no joining or splitting. */
  Optional<Fit> sighted() {
    Reach near = grader.profile().many() ? surroundings::lists : surroundings::inside;
    Optional<Fit> fit =
        refine(near, Trial.Company.ALONE, filled()).map(new Gaps(grader, known, others)::mend);
    if (grader.profile().many()) {
      return fit;
    }
    if (filled().size() < known.size()
        && fit.filter(found -> found.exact() && !found.readings().getFirst().chain().has(Cut.class))
            .isEmpty()) {
      fit = better(fit, despiteGaps());
    }
    Reach anywhere =
        (row, holds) ->
            Lists.newArrayList(
                Iterables.concat(near.sources(row, holds), surroundings.outside(row, holds)));
    if (fit.filter(this::isGoodEnough).isEmpty()) {
      fit = better(fit, refine(surroundings::outside, Trial.Company.ALONE, filled()));
    }
    if (fit.filter(found -> 2 * found.missed().size() < known.size()).isEmpty()) {
      fit = better(fit, resembling());
    }
    return fit.map(found -> withAlternatives(found, anywhere));
  }

  /** A few old values that are missed have likely been edited. */
  private boolean isGoodEnough(Fit fit) {
    return fit.exact()
        ? fit.loss() < GOOD_ENOUGH
        : 10 * fit.missed().size() < known.size()
            && fit.missed().stream().noneMatch(Known::certain);
  }

  /** The reading of the rows that have a value, if the others only hold a placeholder. */
  private Optional<Fit> despiteGaps() {
    return new FieldSearch(surroundings, grader.profile(), grader.habit(), filled(), others)
        .refine(surroundings::inside, Trial.Company.ALONE, filled())
        .map(
            fit ->
                new Gaps(grader, known, others).mend(grader.grade(fit.readings(), known, others)))
        .filter(Fit::exact);
  }

  private Fit withAlternatives(Fit first, Reach reach) {
    Fit fit = first;
    while (!fit.exact()
        && 4 * fit.missed().size() <= 3 * known.size()
        && fit.readings().size() < MOST_ALTERNATIVES) {
      List<Known> missed = fit.missed().stream().filter(row -> !row.wanted().isEmpty()).toList();
      List<Reading> readings = fit.readings();
      List<Known> blank =
          missed.stream().filter(row -> Grader.read(readings, row.row()).isEmpty()).toList();
      Fit next = fit;
      for (boolean before : List.of(false, true)) {
        next =
            refine(
                    before ? surroundings::inside : reach,
                    new Trial.Company(fit.readings(), before),
                    before ? missed : blank)
                .map(next::or)
                .orElse(next);
      }
      // An alternative is for rows of another build, and not for coming closer to an edited value.
      if (next.missed().size() >= fit.missed().size()
          || next.readings().stream().anyMatch(reading -> reading.chain().has(Wrap.class))) {
        break;
      }
      fit = next;
    }
    return fit;
  }

  private Optional<Fit> refine(Reach reach, Trial.Company company, List<Known> toSight) {
    Set<Known> witnesses = new LinkedHashSet<>();
    Set<Known> sample = new LinkedHashSet<>(Spread.of(known, SAMPLE));
    Set<Source> sources = new LinkedHashSet<>();
    Optional<Fit> best = Optional.empty();
    List<Known> fresh = pick(toSight);
    for (int round = 0; round < ROUNDS && !fresh.isEmpty() && !grader.effort().isSpent(); round++) {
      fresh.forEach(sample::remove);
      sample.addAll(fresh);
      witnesses.addAll(fresh);
      fresh.stream()
          .filter(row -> !row.wanted().isEmpty())
          .forEach(row -> sources.addAll(reach.sources(row.row(), target(firstItem(row))::isIn)));
      List.copyOf(sources).forEach(source -> sources.addAll(Hazards.avoiding(source, others)));
      // The rows that were missed last are the likeliest to rule a reading out, so they come first.
      List<Known> rows = List.copyOf(sample).reversed();
      Optional<Fit> fit =
          new Trial(
                  grader,
                  rows,
                  others,
                  company,
                  (raws, cutting) -> propose(rows, witnesses, raws, cutting))
              .best(sources)
              .map(readings -> grader.grade(readings, known, others));
      if (round > 1 && fit.map(Fit::loss).equals(best.map(Fit::loss))) {
        break;
      }
      best = better(best, fit);
      fresh =
          pick(
              fit.map(Fit::missed).orElse(toSight).stream()
                  .filter(row -> !witnesses.contains(row))
                  .toList());
    }
    return best;
  }

  private static List<Known> pick(List<Known> rows) {
    List<Known> certain = rows.stream().filter(Known::certain).toList();
    return Spread.of(certain.isEmpty() ? rows : certain, WITNESSES);
  }

  private List<Chain> propose(
      List<Known> rows, Set<Known> witnesses, List<List<String>> raws, boolean cutting) {
    if (cutting && !mayCut) {
      return List.of();
    }
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      if (witnesses.contains(rows.get(i))) {
        String wanted = firstItem(rows.get(i));
        raws.get(i).stream().limit(WITNESSES).forEach(raw -> samples.add(new Sample(raw, wanted)));
      }
    }
    List<Chain> chains =
        cutting
            ? Conversions.cutting(samples, this::target)
            : Conversions.uncut(samples, this::target);
    grader.effort().spend(100L * chains.size());
    // What served on the old page has been tried on more rows than are left.
    Stream<Chain> habitual =
        grader.habit().conversions().stream().filter(chain -> cutting && chain.has(Cut.class));
    return Stream.concat(habitual, chains.stream()).filter(this::allows).toList();
  }

  private boolean allows(Chain chain) {
    if (grader.type() == Field.Type.NUMBER
        && (chain.steps().isEmpty() || !(chain.steps().getLast() instanceof Amount))) {
      return false;
    }
    // Letter case that the site has changed is an edit, unless the parser set it before too.
    boolean mayRecase = grader.habit().had(LetterCase.class) || known.getFirst().certain();
    return (mayCut || !chain.has(Cut.class)) && (mayRecase || !chain.has(LetterCase.class));
  }

  /** For values that have all changed, such as links that moved: by resemblance to the old ones. */
  private Optional<Fit> resembling() {
    List<Known> old = filled().stream().filter(row -> !row.certain()).toList();
    List<Chain> chains =
        Usual.conversions(grader.profile(), grader.habit()).stream().filter(this::allows).toList();
    Set<Source> sources = new LinkedHashSet<>();
    for (Known row : Spread.of(old, WITNESSES)) {
      Predicate<String> resembles =
          raw ->
              Usual.suits(grader.profile(), raw)
                  && chains.stream()
                      .map(chain -> chain.apply(raw, row.row().page()))
                      .anyMatch(found -> row.miss(found, grader.profile().kind()) < 0.8);
      sources.addAll(surroundings.inside(row.row(), resembles));
    }
    return new Trial(
            grader, Spread.of(known, SAMPLE), others, Trial.Company.ALONE, (_, _) -> chains)
        .best(sources)
        .map(readings -> grader.grade(readings, known, others));
  }

  private List<Known> filled() {
    return known.stream().filter(row -> !row.wanted().isEmpty()).toList();
  }

  private Target target(String wanted) {
    return targets.computeIfAbsent(wanted, _ -> new Target(wanted, known.getFirst().row().page()));
  }

  private static String firstItem(Known row) {
    return row.wanted().lines().findFirst().orElse("");
  }

  static Optional<Fit> better(Optional<Fit> one, Optional<Fit> other) {
    return one.isEmpty() ? other : Optional.of(other.map(one.get()::or).orElse(one.get()));
  }
}
