package dev.patchwright.engine.proof;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Proof.Name;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.proof.complete.Completeness;
import dev.patchwright.engine.proof.complete.LeftOut;
import dev.patchwright.engine.proof.known.KnownRecords;
import dev.patchwright.engine.proof.probe.Calibration;
import dev.patchwright.engine.proof.probe.Probe;
import dev.patchwright.engine.proof.probe.Probes;
import dev.patchwright.engine.proof.thing.KnownThing;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Evidence;
import dev.patchwright.engine.proof.trial.Habits;
import dev.patchwright.engine.proof.trial.Report;
import dev.patchwright.engine.proof.trial.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Decides whether a parser reads a page rightly. It takes two batches of sandbox runs: the parser
 * on the page, and then on the probes. A {@link Calibration} adds one where it is needed.
 */
public final class Verifier {
  private static final int OWN_RUNS = 2;

  private final Parser parser;
  private final Page page;
  private final Evidence evidence;
  private final Habits habits;
  private final List<Snapshot> oldLayout;
  private final Calibration calibration;
  private final Report report;

  private Verifier(
      Parser parser,
      Page page,
      Evidence evidence,
      Optional<Parser> live,
      List<Snapshot> oldLayout) {
    this.parser = parser;
    this.page = page;
    this.evidence = evidence;
    habits =
        live.map(own -> new Habits(own, evidence.baseline().orElseThrow())).orElse(Habits.NONE);
    calibration = new Calibration(live, habits);
    this.oldLayout = oldLayout;
    report = new Report(evidence);
  }

  /** Verifies a patch. What the live parser does of its own accord, the patch may and must keep. */
  public static Step<Verification> verify(Breakage breakage, Parser patch) {
    return new Verifier(
            patch,
            breakage.page(),
            Evidence.of(breakage, Withholding.keys(breakage)),
            Optional.of(breakage.live()),
            breakage.oldLayout())
        .start();
  }

  /**
   * Verifies a parser on its own, with nothing waived.
   *
   * @param examples records known to be right, from this page or an earlier one
   */
  public static Step<Verification> verify(Parser parser, Page page, List<Row> examples, Key key) {
    return new Verifier(parser, page, Evidence.of(examples, key), Optional.empty(), List.of())
        .start();
  }

  private Step<Verification> start() {
    List<Job> jobs =
        new ArrayList<>(List.of(Job.of(parser, page), Job.of(parser, page).withSeed(1)));
    oldLayout.forEach(snapshot -> jobs.add(Job.of(parser, snapshot.page())));

    return Step.run(jobs)
        .then(runs -> {
          List<Row> rows = runs.getFirst().rows();
          if (!ran(runs.get(0), runs.get(1))) {
            return Step.done(conclude(rows));
          }
          checkOldLayout(runs.subList(OWN_RUNS, runs.size()));
          return calibration.limit().then(limit -> examine(rows, limit));
        });
  }

  private boolean ran(Run first, Run second) {
    if (first instanceof Run.Failed failed) {
      report.refute(Name.RUNS, null, "The parser fails: " + report.redact(failed.message()));
    } else if (!(second instanceof Run.Completed) || !first.rows().equals(second.rows())) {
      report.refute(Name.RUNS, null, "Two runs on the same page gave different records.");
    } else {
      report.pass(
          Name.RUNS,
          "Two runs gave the same %s.".formatted(Report.count(first.rows().size(), "record")));
      if (first.rows().isEmpty()) {
        report.refute(Name.COMPLETE, null, "The parser gives no records.");
      }
    }
    return !report.refuted();
  }

  private void checkOldLayout(List<Run> runs) {
    for (int i = 0; i < runs.size(); i++) {
      if (!tally(runs.get(i).rows()).equals(tally(oldLayout.get(i).rows()))) {
        report.refute(
            Name.KNOWN_RECORDS,
            null,
            "The site still serves its old layout at times, and the parser does not read that as the live one does. It must read both.");
      }
    }
  }

  private Multiset<List<String>> tally(List<Row> rows) {
    List<String> fields = evidence.fields();
    return HashMultiset.create(
        Lists.transform(
            rows, row -> fields.stream().map(field -> row.get(field).plain()).toList()));
  }

  private Step<Verification> examine(List<Row> rows, OptionalInt limit) {
    List<String> fields = evidence.fields();
    List<String> read =
        fields.stream().filter(field -> habits.derivation(field).isEmpty()).toList();
    Sources sources = new Sources(IndexedPage.of(page), rows, read, evidence.aboutOneThing(rows));
    Trial trial = new Trial(evidence, habits, sources, fields, report);
    report.skip(
        Name.WITHHELD_RECORDS,
        "Records are withheld only in a repair, and only where eight or more survive.");
    new Grounding(trial).check();
    new Shape(trial).check();
    if (sources.oneThing()) {
      report.pass(Name.COMPLETE, "There is one record, and its lists leave nothing out.");
      new KnownThing(trial).check();
    } else {
      LeftOut leftOut = new LeftOut(trial, limit);
      KnownRecords known = new KnownRecords(trial);
      known.check(leftOut);
      new Completeness(trial, leftOut, known::isKnown).check();
    }
    return report.refuted() ? Step.done(conclude(rows)) : probe(trial);
  }

  private Step<Verification> probe(Trial trial) {
    List<Probe> probes = Probes.plan(trial.sources(), parser, habits, trial.fields());
    return Step.run(probes.stream().map(probe -> Job.of(parser, probe.page())).toList())
        .then(runs -> Probes.check(probes, runs, calibration, report))
        .map(_ -> conclude(trial.rows()));
  }

  private Verification conclude(List<Row> rows) {
    List<String> fields =
        Stream.concat(evidence.fields().stream(), Row.fieldsOf(rows).stream())
            .distinct()
            .filter(field -> !evidence.retired().contains(field))
            .toList();
    return new Verification(report.toProof(fields, rows), rows);
  }
}
