package dev.patchwright.engine.induce.field;

import dev.patchwright.engine.induce.convert.Amount;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.convert.Conversions;
import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.convert.LetterCase;
import dev.patchwright.engine.induce.convert.Sample;
import dev.patchwright.engine.induce.reading.Field;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.select.Spread;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Each round sights the value in a few rows, picks the best reading on a sample and tries it on all
 * rows; rows that it misses join the sample for the next round.
 */
record Rounds(
    Sightings sightings, Grader grader, List<Known> known, List<Scope> others, boolean mayCut) {
  private static final int SAMPLE = 10;
  private static final int WITNESSES = 3;
  private static final int ROUNDS = 5;

  Optional<Fit> refine(Sightings.Reach reach, SourceTrial.Company company, List<Known> toSight) {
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
          .forEach(row -> sources.addAll(sightings.sources(reach, row)));
      List.copyOf(sources)
          .forEach(source -> sources.addAll(Hazards.avoiding(source, grader, known, others)));
      // The rows that were missed last are the likeliest to rule a reading out, so they come first.
      List<Known> rows = List.copyOf(sample).reversed();
      Optional<Fit> fit =
          new SourceTrial(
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
      best = FieldSearch.better(best, fit);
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
        String wanted = rows.get(i).firstItem();
        raws.get(i).stream().limit(WITNESSES).forEach(raw -> samples.add(new Sample(raw, wanted)));
      }
    }
    List<Chain> chains =
        cutting
            ? Conversions.cutting(samples, sightings::target)
            : Conversions.uncut(samples, sightings::target);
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
  Optional<Fit> resembling(Surroundings surroundings) {
    List<Known> old =
        known.stream().filter(row -> !row.wanted().isEmpty() && !row.certain()).toList();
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
    return new SourceTrial(
            grader, Spread.of(known, SAMPLE), others, SourceTrial.Company.ALONE, (_, _) -> chains)
        .best(sources)
        .map(readings -> grader.grade(readings, known, others));
  }
}
