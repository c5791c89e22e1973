package dev.patchwright.activities.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Spread;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Observation;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.core.source.Symptoms;
import dev.patchwright.engine.drift.Inspector;
import dev.patchwright.engine.drift.Layouts;
import dev.patchwright.engine.locate.PageCache;
import java.util.List;

/** Judges a page by a source's grounds. */
final class Inspections {
  private final Blobs blobs;

  Inspections(Blobs blobs) {
    this.blobs = blobs;
  }

  Step<Inspection> ofParser(Grounds grounds, Page page) {
    return runAndJudge(grounds, page).then(inspection -> recognise(grounds, page, inspection));
  }

  private Step<Inspection> runAndJudge(Grounds grounds, Page page) {
    Parser live = Parser.load(blobs, grounds.parser());
    Baseline newest = grounds.evidence().baselines().getFirst();
    Hash storedTrace = newest.trace();
    Page before = newest.page().load(blobs);
    PageCache.parseAhead(page, before);
    List<Page> pages = storedTrace == null ? List.of(page, before) : List.of(page);
    return Step.run(pages.stream().map(each -> Job.of(live, each)).toList())
        .map(runs -> {
          Trace trace =
              storedTrace == null
                  ? runs.getLast().trace()
                  : blobs.getJson(storedTrace, Trace.class);
          return judge(grounds, page, runs.getFirst(), trace, output(page.ref(), runs.getFirst()));
        });
  }

  /**
   * Judges an outside job's rows. They get the stand-in's trace only where it agrees with them, and
   * where they have drifted and it has not, its rows come along as the rescue.
   */
  Step<Inspection> ofRows(Grounds grounds, Page page, Hash posted) {
    List<Row> rows = blobs.getRows(posted);
    return runAndJudge(grounds, page)
        .map(standIn -> {
          Baseline read = requireNonNull(standIn.output());
          boolean agrees = Row.sameRecords(rows, blobs.getRows(read.rows()));
          Baseline output =
              new Baseline(page.ref(), posted, rows.size(), agrees ? read.trace() : null);
          Inspection own =
              judge(grounds, page, new Run.Completed(rows, Trace.EMPTY), Trace.EMPTY, output);
          return own.outcome() == Outcome.DRIFTED && standIn.outcome() == Outcome.HEALTHY
              ? own.with(Spread.publishing(read))
              : own;
        })
        .then(inspection -> recognise(grounds, page, inspection));
  }

  /** Names the source's known break, where a drifted page shows that one and no other. */
  private Step<Inspection> recognise(Grounds grounds, Page page, Inspection inspection) {
    Grounds.Break known = grounds.known();
    if (known == null || inspection.outcome() != Outcome.DRIFTED) {
      return Step.done(inspection);
    }
    return isKnown(grounds, known, page, inspection.judgement())
        .map(same -> same ? inspection.asPartOf(known.repair()) : inspection);
  }

  /** A proven patch is the surest test: it reads whatever page is in its layout. */
  private Step<Boolean> isKnown(
      Grounds grounds, Grounds.Break known, Page page, Judgement drifted) {
    if (known.page().body().equals(page.ref().body())) {
      return Step.done(true);
    }
    if (!Layouts.alike(known.page().load(blobs), page)) {
      return Step.done(false);
    }
    Symptoms.Cure cure = known.symptoms().cure();
    if (cure == null) {
      return Step.done(known.symptoms().cover(drifted));
    }
    Evidence proven = grounds.evidence().withBaselines(List.of(cure.records()));
    return runAndJudge(Grounds.of(cure.parser(), proven), page)
        .map(patched -> patched.outcome() != Outcome.DRIFTED);
  }

  Baseline output(PageRef page, Run run) {
    return new Baseline(
        page, blobs.putJson(run.rows()), run.rows().size(), blobs.putJson(run.trace()));
  }

  private Inspection judge(
      Grounds grounds, Page page, Run run, Trace baselineTrace, Baseline output) {
    Evidence evidence = grounds.evidence();
    Judgement judgement =
        Inspector.judge(
            new Observation(
                page,
                run,
                evidence.key(),
                evidence.load(blobs),
                baselineTrace,
                ImmutableSet.copyOf(evidence.retired())));
    return Inspection.of(judgement, output, null);
  }
}
