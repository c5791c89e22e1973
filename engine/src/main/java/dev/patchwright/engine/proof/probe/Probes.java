package dev.patchwright.engine.proof.probe;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.proof.trace.Sources;
import dev.patchwright.engine.proof.trial.Habits;
import dev.patchwright.engine.proof.trial.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Plans the probes of a page, and judges a parser's runs on them. */
public final class Probes {
  private Probes() {}

  public static List<Probe> plan(
      Sources sources, Parser parser, Habits habits, List<String> fields) {
    List<String> read =
        fields.stream().filter(field -> habits.derivation(field).isEmpty()).toList();
    Vocabulary vocabulary = new Vocabulary(sources, parser, habits.ownWords());
    List<Probe> probes = new ArrayList<>(WordProbes.plan(sources, vocabulary, read));
    Set<String> worded = probes.stream().flatMap(probe -> probe.fields().stream()).collect(toSet());
    probes.addAll(
        DigitProbes.plan(sources, read.stream().filter(field -> !worded.contains(field)).toList()));
    probes.addAll(RowProbes.plan(sources, vocabulary, read));
    return probes;
  }

  public static Step<Report> check(
      List<Probe> probes, List<Run> runs, Calibration calibration, Report report) {
    List<List<Probe.Lapse>> lapses =
        Streams.zip(probes.stream(), runs.stream(), Probe::lapses).toList();
    return calibration
        .shared(lapses.stream().flatMap(List::stream).toList())
        .map(waived -> {
          for (int i = 0; i < probes.size(); i++) {
            judge(probes.get(i), runs.get(i), lapses.get(i), waived, report);
          }
          describe(probes, report);
          return report;
        });
  }

  private static void judge(
      Probe probe, Run run, List<Probe.Lapse> lapses, Set<Probe.Lapse> waived, Report report) {
    if (!run.rows().isEmpty()) {
      probe.fields().forEach(report::probed);
    }
    for (Probe.Lapse lapse : lapses) {
      if (!waived.contains(lapse)) {
        report.refute(Proof.Name.PROBES, lapse.field(), sentence(lapse, run, report));
      } else if (lapse.field() != null && probe.fields().contains(lapse.field())) {
        report.derived(lapse.field());
      }
    }
  }

  private static void describe(List<Probe> probes, Report report) {
    if (probes.isEmpty()) {
      report.skip(
          Proof.Name.PROBES, "No value on this page can be changed without changing its format.");
    } else {
      String changes =
          probes.stream().map(probe -> probe.type().change()).distinct().collect(joining("; "));
      report.pass(
          Proof.Name.PROBES,
          "The parser followed %s of the page: %s."
              .formatted(probes.size() == 1 ? "a copy" : probes.size() + " copies", changes));
    }
  }

  private static String sentence(Probe.Lapse lapse, Run run, Report report) {
    String setting = "On a copy of the page where " + lapse.type().change();
    if (run instanceof Run.Failed failed) {
      return "%s, the parser fails: %s".formatted(setting, report.redact(failed.message()));
    }
    if (lapse.field() == null) {
      return "%s, the parser gives the wrong number of records (%d). It must find rows by their markup, not by their values or their count."
          .formatted(setting, run.rows().size());
    }
    return switch (lapse.type()) {
      case WORDS, DATES, NUMBERS ->
          "%s, %s does not change with it. It must be read from the page, not remembered or guessed."
              .formatted(setting, lapse.field());
      case ROWS, GAP ->
          "%s, %s goes wrong in other rows. Each value must be read from its own row, not from a column of the whole page."
              .formatted(setting, lapse.field());
    };
  }
}
