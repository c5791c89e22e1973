package dev.patchwright.engine.drift;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Observation;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.engine.drift.cause.Classifier;
import dev.patchwright.engine.drift.cause.CutOff;
import dev.patchwright.engine.drift.field.ChangedShape;
import dev.patchwright.engine.drift.field.EmptiedField;
import dev.patchwright.engine.drift.field.GroupHeadings;
import dev.patchwright.engine.drift.field.MissedValues;
import dev.patchwright.engine.drift.field.StrayValues;
import dev.patchwright.engine.drift.rows.ForeignRows;
import dev.patchwright.engine.drift.rows.LostRows;
import dev.patchwright.engine.drift.survey.Comparison;
import dev.patchwright.engine.drift.survey.Findings;
import dev.patchwright.engine.drift.thing.SingleRecord;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.LostCharacters;
import java.util.List;
import java.util.Optional;

/** Decides what a check amounts to. */
public final class Inspector {
  private Inspector() {}

  public static Judgement judge(Observation observation) {
    Optional<String> lost = LostCharacters.in(observation.page(), observation.run().rows());
    if (lost.isPresent()) {
      // Like a wall, it stops a crawl and lasts until a person acts.
      return Judgement.of(Outcome.BLOCKED, lost.get());
    }
    if (isBaseline(observation)) {
      return Judgement.of(Outcome.HEALTHY, "The page is the same as its baseline.");
    }
    Comparison comparison = new Comparison(observation);
    Optional<Judgement> cutOff = CutOff.find(comparison);
    if (cutOff.isPresent()) {
      return cutOff.get();
    }
    List<Finding> findings = findings(comparison);
    if (findings.isEmpty() && !mayBeANotice(comparison)) {
      return healthy(comparison);
    }
    return new Classifier(comparison)
        .classify()
        .orElseGet(() -> findings.isEmpty() ? healthy(comparison) : drifted(comparison, findings));
  }

  /**
   * The live parser reads the newest baseline rightly. With an older page, or rows from an outside
   * job, the rows must match too.
   */
  private static boolean isBaseline(Observation observation) {
    List<Row> rows =
        observation.run().rows().stream().map(row -> row.without(observation.retired())).toList();
    List<Snapshot> same =
        observation.baselines().stream()
            .filter(baseline -> baseline.page().body().equals(observation.page().body()))
            .toList();
    boolean byLiveParser = !observation.run().trace().lookups().isEmpty();
    boolean newest =
        observation.baselines().getFirst().page().body().equals(observation.page().body());
    return !rows.isEmpty()
        && ((byLiveParser && newest)
            || same.stream().anyMatch(baseline -> baseline.rows().equals(rows)));
  }

  private static List<Finding> findings(Comparison comparison) {
    String expected = "about " + Findings.rows(comparison.before().rows().size());
    if (comparison.observation().run() instanceof Run.Failed failed) {
      return List.of(
          Findings.of(
              Finding.Kind.PARSER_FAILED,
              null,
              expected,
              "the parser failed: " + CharMatcher.is('.').trimTrailingFrom(failed.message()),
              null));
    }
    if (comparison.now().rows().isEmpty()) {
      return List.of(
          Findings.of(Finding.Kind.ROWS_LOST, null, expected, "the parser gives none", null));
    }
    if (comparison.single()) {
      SingleRecord record = new SingleRecord(comparison);
      return comparison.fields().stream().flatMap(field -> record.find(field).stream()).toList();
    }
    Optional<Finding> gained = ForeignRows.find(comparison);
    return Streams.concat(
            comparison.fields().stream()
                .flatMap(field -> inField(comparison, field, gained.isPresent()).stream()),
            gained.stream(),
            LostRows.find(comparison).stream())
        .toList();
  }

  /**
   * The strongest sign only. Foreign rows would upset every field's fingerprint, which misleads.
   */
  private static Optional<Finding> inField(
      Comparison comparison, String field, boolean foreignRows) {
    Optional<Finding> missed = MissedValues.find(comparison, field);
    return foreignRows
        ? missed
        : missed
            .or(() -> EmptiedField.find(comparison, field))
            .or(() -> ChangedShape.find(comparison, field))
            .or(() -> StrayValues.find(comparison, field))
            .or(() -> GroupHeadings.find(comparison, field));
  }

  private static Judgement healthy(Comparison comparison) {
    return Judgement.of(
        Outcome.HEALTHY,
        "The parser gives %s, and nothing on the page speaks against that."
            .formatted(Findings.rows(comparison.now().rows().size())));
  }

  private static Judgement drifted(Comparison comparison, List<Finding> findings) {
    List<Finding> explained =
        findings.stream().map(new DeadSelectors(comparison)::explain).toList();
    Finding first = explained.getFirst();
    String reason =
        Findings.of(first.kind(), first.field(), first.expected(), first.found(), null).sentence();
    return new Judgement(Outcome.DRIFTED, reason, explained);
  }

  /** A parser of few fields can make a whole record of a wall's heading. */
  private static boolean mayBeANotice(Comparison comparison) {
    IndexedPage now = comparison.now().page();
    IndexedPage before = comparison.before().page();
    return comparison.single()
        && comparison.pairs().all().isEmpty()
        && (now.elements().size() < 0.8 * before.elements().size()
            || now.textLength(now.document()) < before.textLength(before.document()) / 2);
  }
}
