package dev.patchwright.core.browse;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Multimaps;
import java.time.Instant;
import java.util.List;

/** Failed runs with one cause on one host, whatever their sources and steps. */
public record FailureGroup(
    String host, String cause, int runs, List<String> sources, Instant since, BrowserRun newest) {

  /** The groups, with the one that failed last first. */
  public static List<FailureGroup> of(List<BrowserRun> newestFirst) {
    return Multimaps.index(
            newestFirst.stream().filter(run -> run.failure() != null).iterator(),
            run -> List.of(failure(run).host(), failure(run).cause()))
        .asMap()
        .values()
        .stream()
        .map(runs -> group(List.copyOf(runs)))
        .toList();
  }

  private static FailureGroup group(List<BrowserRun> runs) {
    StepFailure failure = failure(runs.getFirst());
    return new FailureGroup(
        failure.host(),
        failure.cause(),
        runs.size(),
        runs.stream().map(BrowserRun::source).distinct().sorted().toList(),
        runs.getLast().at(),
        runs.getFirst());
  }

  private static StepFailure failure(BrowserRun run) {
    return requireNonNull(run.failure());
  }
}
