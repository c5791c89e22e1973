package dev.patchwright.engine.drift.field;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.survey.Fingerprint;
import dev.patchwright.engine.drift.survey.Home;
import dev.patchwright.engine.drift.survey.Likeness;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.drift.survey.Survey;
import dev.patchwright.engine.locate.Slot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A field that is filled less often than chance, and the source's history, allow. */
public final class EmptiedField {
  private static final double UNLIKELY = 0.01;

  /** A field that so many rows all had is taken to be required. */
  private static final int ENOUGH_ROWS = 8;

  /** Fewer say too little of what the field's values look like. */
  private static final int FEWEST_ROWS = 3;

  private EmptiedField() {}

  public static Optional<Finding> find(Comparison comparison, String field) {
    Fingerprint past = comparison.past(field);
    Fingerprint present = comparison.present(field);
    if (present.fillRate() >= past.fillRate()) {
      return Optional.empty();
    }
    boolean seenBefore =
        comparison
            .history(field)
            .anyMatch(generation -> generation.fillRate() <= present.fillRate());
    if (!isStillShown(comparison, field)
        && (seenBefore || !(isPastChance(comparison, field) || isOwed(comparison, field)))) {
      return Optional.empty();
    }
    return Findings.one(
        Finding.Kind.FIELD_EMPTIED,
        field,
        past.alwaysFilled()
            ? "a value in every row"
            : "a value in about %d%% of the rows".formatted(Math.round(100 * past.fillRate())),
        "it is empty in %d of %s"
            .formatted(present.rows() - present.filled(), Findings.rows(present.rows())),
        "it used to be " + Findings.quote(past.values().getFirst()));
  }

  /**
   * Whether even one row can't be without the field: it is the key, a group's heading, or still in
   * its place.
   */
  private static boolean isOwed(Comparison comparison, String field) {
    Fingerprint past = comparison.past(field);
    if (!past.alwaysFilled() || past.rows() < FEWEST_ROWS) {
      return false;
    }
    Survey now = comparison.now();
    Likeness likeness = new Likeness(past);
    Set<Home> homes = comparison.before().homes(field);
    boolean required =
        past.rows() >= ENOUGH_ROWS
            && (comparison.observation().key().fields().contains(field)
                || GroupHeadings.holds(comparison.before(), field));
    return required
        || emptyRows(now, field)
            .anyMatch(row ->
                now.slots(row).stream()
                    .anyMatch(slot ->
                        likeness.fits(now.page(), slot)
                            && homes.contains(now.home(row, slot))
                            && isUnread(now, row, slot)));
  }

  private static IntStream emptyRows(Survey survey, String field) {
    return IntStream.range(0, survey.rows().size())
        .filter(row -> survey.rows().get(row).get(field).absent())
        .limit(100);
  }

  private static boolean isUnread(Survey survey, int row, Slot slot) {
    return survey.rows().get(row).fields().values().stream()
        .noneMatch(value -> value.plainItems().contains(slot.text()));
  }

  private static boolean isPastChance(Comparison comparison, String field) {
    Fingerprint past = comparison.past(field);
    Fingerprint present = comparison.present(field);
    if (present.filled() == 0
        && past.alwaysFilled()
        && present.rows() >= 2
        && (past.rows() >= FEWEST_ROWS || isLeftInKnownRow(comparison, field))) {
      return true;
    }
    // Part of a column may be blank for a reason; most of it, with the cells still there, too.
    return present.fillRate() <= past.fillRate() / 2
        && chance(past, present) < (present.filled() == 0 ? UNLIKELY : UNLIKELY / 100);
  }

  private static boolean isLeftInKnownRow(Comparison comparison, String field) {
    List<Row> known = comparison.before().rows();
    return comparison.pairs().all().stream()
        .anyMatch(pair -> {
          String old = known.get(pair.before()).get(field).plainItems().getFirst();
          return !comparison.now().places(pair.now(), old).isEmpty();
        });
  }

  /** About how often two samples of one source would differ so much, by a likelihood-ratio test. */
  private static double chance(Fingerprint past, Fingerprint present) {
    double together = logLikelihood(past.filled() + present.filled(), past.rows() + present.rows());
    return Math.exp(
        together
            - logLikelihood(past.filled(), past.rows())
            - logLikelihood(present.filled(), present.rows()));
  }

  private static double logLikelihood(int filled, int rows) {
    return IntStream.of(filled, rows - filled)
        .filter(count -> count > 0)
        .mapToDouble(count -> count * Math.log((double) count / rows))
        .sum();
  }

  /**
   * Whether a row without the field has new markup that holds something like the field's values.
   */
  private static boolean isStillShown(Comparison comparison, String field) {
    if (!comparison.hasNewMarkup()) {
      return false;
    }
    Survey now = comparison.now();
    Fingerprint past = comparison.past(field);
    Likeness likeness = new Likeness(past);
    boolean required = past.alwaysFilled() && past.rows() >= ENOUGH_ROWS;
    Set<String> inFilledRows =
        now.sample(field).stream()
            .flatMap(row -> now.region(row).stream())
            .flatMap(region -> Markings.inside(now.page(), region).stream())
            .collect(toSet());
    return emptyRows(now, field)
        .boxed()
        .flatMap(row -> now.slots(row).stream().filter(slot -> isUnread(now, row, slot)))
        .filter(slot -> comparison.anyNovel(Sets.difference(Markings.of(slot), inFilledRows)))
        .anyMatch(slot ->
            likeness.isCloseTo(now.page(), slot) || (required && likeness.fits(now.page(), slot)));
  }
}
