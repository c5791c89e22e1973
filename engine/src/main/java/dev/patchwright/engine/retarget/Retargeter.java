package dev.patchwright.engine.retarget;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.repair.Candidate;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.source.ParserSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Mends a parser by changing only the selectors, attribute names and positions that no longer lead
 * to the values that they led to on the baseline page.
 */
public final class Retargeter {
  private static final int CHANGES_NAMED = 3;

  private Retargeter() {}

  /** One candidate, or none where other literals are not enough. */
  public static Step<List<Candidate>> candidates(Assignment assignment) {
    Breakage breakage = assignment.breakage();
    return ParserSource.read(breakage.live())
        .map(source ->
            replay(assignment, source)
                .map(Replay::inFull)
                .then(changes ->
                    changes.isEmpty()
                        ? Step.<List<Candidate>>done(List.of())
                        : tryOut(breakage, source, changes)))
        .orElse(Step.done(List.of()));
  }

  /** The live parser with whatever can be retargeted, for another patcher to finish. */
  public static Step<Parser> asFarAsPossible(Assignment assignment) {
    Parser live = assignment.breakage().live();
    return ParserSource.read(live)
        .map(source ->
            replay(assignment, source)
                .map(replay -> Change.apply(source, replay.asFarAsPossible())))
        .orElse(Step.done(live));
  }

  private static Step<Replay> replay(Assignment assignment, ParserSource source) {
    Sites sites = new Sites(source);
    return Step.run(Job.traced(sites.markedParser(), assignment.breakage().baseline().page()))
        .map(run -> new Replay(assignment, source, sites, run.trace()));
  }

  /** Runs the mended parser, and beside it each version that does without a doubtful change. */
  private static Step<List<Candidate>> tryOut(
      Breakage breakage, ParserSource source, List<Change> changes) {
    Parser mended = Change.apply(source, changes);
    List<Change> doubtful =
        changes.size() > 1 ? changes.stream().filter(Change::doubtful).toList() : List.of();
    List<Job> jobs = new ArrayList<>(List.of(Job.of(mended, breakage.page())));
    doubtful.forEach(change ->
        jobs.add(
            Job.of(
                Change.apply(
                    source, changes.stream().filter(other -> !other.equals(change)).toList()),
                breakage.page())));
    breakage.oldLayout().forEach(old -> jobs.add(Job.of(mended, old.page())));
    return Step.run(jobs)
        .map(runs -> {
          List<Row> rows = runs.getFirst().rows();
          if (!fillsEveryField(rows, breakage.baseline().rows())
              || !readsOldLayout(breakage, runs.subList(1 + doubtful.size(), runs.size()))) {
            return List.of();
          }
          List<Change> needed =
              changes.stream()
                  .filter(change ->
                      !doubtful.contains(change)
                          || !runs.get(1 + doubtful.indexOf(change)).rows().equals(rows))
                  .toList();
          return needed.isEmpty()
              ? List.of()
              : List.of(new Candidate(Change.apply(source, needed), note(needed)));
        });
  }

  /** A field that most records had must not have gone blank. */
  private static boolean fillsEveryField(List<Row> rows, List<Row> known) {
    return !rows.isEmpty()
        && Row.fieldsOf(known).stream()
            .filter(field ->
                2 * known.stream().filter(row -> !row.get(field).absent()).count() > known.size())
            .allMatch(field -> rows.stream().anyMatch(row -> !row.get(field).absent()));
  }

  /**
   * Whether runs on the pages of {@link Breakage#oldLayout}, in their order, give their records.
   */
  public static boolean readsOldLayout(Breakage breakage, List<Run> runs) {
    return IntStream.range(0, runs.size())
        .allMatch(i -> {
          List<Row> known = breakage.oldLayout().get(i).rows();
          List<String> fields = Row.fieldsOf(known);
          return runs.get(i).rows().stream()
              .map(row -> row.only(fields))
              .collect(toSet())
              .containsAll(known);
        });
  }

  private static String note(List<Change> changes) {
    String named =
        changes.stream().limit(CHANGES_NAMED).map(Change::description).collect(joining(", "));
    return "Changed "
        + named
        + (changes.size() > CHANGES_NAMED
            ? " and %d more.".formatted(changes.size() - CHANGES_NAMED)
            : ".");
  }
}
