package dev.patchwright.engine.induce.field;

import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.convert.Wrap;
import dev.patchwright.engine.induce.field.Sightings.Reach;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.select.Spread;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the readings of one field: in the row if it can, then beyond it, then from several places.
 */
public final class FieldSearch {
  private static final int OTHERS = 24;
  private static final int MOST_ALTERNATIVES = 3;

  /** Readings from outside the row, or from several places, seldom cost less than this. */
  private static final double GOOD_ENOUGH = 9;

  private final Surroundings surroundings;
  private final Grader grader;
  private final List<Known> known;
  private final List<Scope> others;
  private final Sightings sightings;

  /**
   * A search among the rows of one list.
   *
   * @param others rows whose values are not known, which decide between readings that fit alike
   */
  FieldSearch(
      Surroundings surroundings,
      Profile profile,
      Habit habit,
      Badges badges,
      List<Known> known,
      List<Scope> others) {
    this.surroundings = surroundings;
    this.grader = new Grader(profile, habit, badges, profile.type(), new Effort());
    this.known = known;
    this.others = others;
    this.sightings = new Sightings(surroundings, known.getFirst().row().page());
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
    Badges badges = new Badges(known, others);
    FieldSearch search =
        new FieldSearch(surroundings, profile, habit, badges, known, List.copyOf(sample));
    Optional<Fit> fit = search.best();
    List<Scope> doubtful =
        fit.map(found -> search.grader.doubtful(found.readings(), known, others)).orElse(List.of());
    return sample.addAll(Spread.of(doubtful, OTHERS / 2))
        ? new FieldSearch(surroundings, profile, habit, badges, known, List.copyOf(sample)).best()
        : fit;
  }

  private Optional<Fit> best() {
    Profile profile = grader.profile();
    if (profile.type() == Field.Type.BOOLEAN) {
      return RowFlags.best(surroundings, grader, known);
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
    return sighted(false)
        .filter(found -> 5 * found.missed().size() <= 2 * filled().size())
        .filter(found -> found.loss() - Grader.MISS * found.miss() < GOOD_ENOUGH)
        .filter(found -> found.missed().stream().allMatch(row -> isEdit(found, row)));
  }

  private boolean isEdit(Fit fit, Known row) {
    return !row.certain()
        && row.miss(Grader.read(fit.readings(), row.row()), grader.profile().kind()) < Known.FAR;
  }

  /** From the places where the known values stand, with no joining or splitting. */
  Optional<Fit> sighted() {
    return sighted(true);
  }

  private Optional<Fit> sighted(boolean mayCut) {
    Rounds rounds = new Rounds(sightings, grader, known, others, mayCut);
    Reach near = grader.profile().many() ? Reach.LISTS : Reach.INSIDE;
    Optional<Fit> fit =
        rounds
            .refine(near, SourceTrial.Company.ALONE, filled())
            .map(new Gaps(grader, known, others)::mend);
    if (grader.profile().many()) {
      return fit;
    }
    if (filled().size() < known.size()
        && fit.filter(found -> found.exact() && !found.readings().getFirst().chain().has(Cut.class))
            .isEmpty()) {
      fit = better(fit, despiteGaps());
    }

    if (fit.filter(this::isGoodEnough).isEmpty()) {
      fit = better(fit, rounds.refine(Reach.OUTSIDE, SourceTrial.Company.ALONE, filled()));
    }
    if (fit.filter(found -> 2 * found.missed().size() < known.size()).isEmpty()) {
      fit = better(fit, rounds.resembling(surroundings));
    }
    return fit.map(found -> withAlternatives(found, rounds));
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
    Grader afresh = grader.with(grader.type(), new Effort());
    return new Rounds(sightings, afresh, filled(), others, true)
        .refine(Reach.INSIDE, SourceTrial.Company.ALONE, filled())
        .map(fit ->
            new Gaps(grader, known, others).mend(grader.grade(fit.readings(), known, others)))
        .filter(Fit::exact);
  }

  private Fit withAlternatives(Fit first, Rounds rounds) {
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
            rounds
                .refine(
                    before ? Reach.INSIDE : Reach.ANYWHERE,
                    new SourceTrial.Company(fit.readings(), before),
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

  private List<Known> filled() {
    return known.stream().filter(row -> !row.wanted().isEmpty()).toList();
  }

  static Optional<Fit> better(Optional<Fit> one, Optional<Fit> other) {
    return one.isEmpty() ? other : Optional.of(other.map(one.get()::or).orElse(one.get()));
  }
}
