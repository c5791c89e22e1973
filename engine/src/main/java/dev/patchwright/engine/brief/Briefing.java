package dev.patchwright.engine.brief;

import static java.util.stream.Collectors.toMap;

import dev.patchwright.core.Json;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Observation;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.engine.drift.Inspector;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link Brief}. */
public final class Briefing {
  private static final int PAGE = 12_000;
  private static final int OLD_PAGE = 2_500;
  private static final int FINDINGS = 12;
  private static final int LOOKUPS = 60;

  private Briefing() {}

  /** Empty where no record of the page is known, so that no patch could be proven. */
  public static Step<Optional<Brief>> of(Breakage breakage) {
    Exhibits exhibits = new Exhibits(breakage);
    if (exhibits.samples().isEmpty()) {
      return Step.done(Optional.empty());
    }
    return Step.run(
            List.of(
                Job.of(breakage.live(), breakage.page()),
                Job.of(breakage.live(), breakage.baseline().page())))
        .map(runs ->
            Optional.of(brief(breakage, exhibits, runs.getFirst(), runs.getLast().trace())));
  }

  private static Brief brief(Breakage breakage, Exhibits exhibits, Run now, Trace before) {
    Veil veil = exhibits.veil();
    List<Row> samples = exhibits.samples();
    Snapshot old = breakage.baseline();
    List<Row> oldSample =
        old.rows().size() == 1
            ? old.rows()
            : samples.stream().filter(old.rows()::contains).limit(1).toList();
    return new Brief(
        breakage.page().url(),
        breakage.live(),
        breakage.key(),
        Row.fieldsOf(old.rows()),
        breakage.retired().stream().sorted().toList(),
        findings(breakage, now, before, veil),
        trace(now.trace(), before, veil),
        samples,
        Exhibits.counterparts(now.rows(), samples, breakage.key(), veil),
        unlocated(breakage, samples),
        oldSample.isEmpty() ? "" : exhibits.excerpt(old.page(), oldSample, OLD_PAGE),
        exhibits.excerpt(breakage.page(), samples, PAGE),
        !breakage.oldLayout().isEmpty(),
        veil.secrets());
  }

  /** A finding's example may be of any record, so the samples stand in for it. */
  private static List<String> findings(Breakage breakage, Run now, Trace before, Veil veil) {
    Judgement judgement =
        Inspector.judge(
            new Observation(
                breakage.page(),
                now,
                breakage.key(),
                breakage.baselines(),
                before,
                breakage.retired()));
    return judgement.findings().stream()
        .limit(FINDINGS)
        .map(it ->
            new Finding(it.kind(), it.field(), it.expected(), it.found(), null, it.deadSelector()))
        .map(finding -> veil.redact(finding.sentence()))
        .toList();
  }

  private static List<String> trace(Trace now, Trace before, Veil veil) {
    Map<String, Trace.Lookup> current =
        now.lookups().stream()
            .collect(toMap(Briefing::call, lookup -> lookup, (first, _) -> first));
    return before.lookups().stream()
        .limit(LOOKUPS)
        .map(old ->
            "line %d, %s: before, %s; now, %s"
                .formatted(
                    old.line(), veil.redact(call(old)), tally(old), tally(current.get(call(old)))))
        .toList();
  }

  private static String call(Trace.Lookup lookup) {
    return "%s(%s)".formatted(lookup.method(), Json.write(lookup.literal()));
  }

  private static String tally(Trace.@Nullable Lookup lookup) {
    return lookup == null
        ? "not reached"
        : "%d of %d calls matched".formatted(lookup.calls() - lookup.misses(), lookup.calls());
  }

  private static List<String> unlocated(Breakage breakage, List<Row> samples) {
    IndexedPage page = IndexedPage.of(breakage.page());
    return Row.fieldsOf(samples).stream()
        .filter(field -> samples.stream().anyMatch(row -> !row.get(field).absent()))
        .filter(field -> samples.stream().allMatch(row -> page.find(row.get(field)).isEmpty()))
        .toList();
  }
}
