package dev.patchwright.core.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A computation that may pause for sandbox runs. The engine stays pure by returning these: a
 * workflow carries each batch to the sandbox worker, and a test hands it a {@link Sandbox}.
 *
 * <p>A step must be deterministic, because a worker that takes over starts it again and feeds it
 * the stored runs. Each pause is a round trip through Temporal, so ask for as much as possible at
 * once.
 */
public sealed interface Step<T> {
  record Done<T>(T result) implements Step<T> {}

  record Needs<T>(List<Job> jobs, Function<List<Run>, Step<T>> next) implements Step<T> {}

  static <T> Step<T> done(T result) {
    return new Done<>(result);
  }

  static Step<List<Run>> run(List<Job> jobs) {
    return jobs.isEmpty() ? done(List.of()) : new Needs<>(List.copyOf(jobs), Step::done);
  }

  static Step<Run> run(Job job) {
    return run(List.of(job)).map(List::getFirst);
  }

  /** Runs the steps side by side, so that their pauses are shared. */
  static <T> Step<List<T>> all(List<Step<T>> steps) {
    List<Job> jobs =
        steps.stream()
            .flatMap(
                step -> step instanceof Needs<T> needs ? needs.jobs().stream() : Stream.empty())
            .toList();
    if (jobs.isEmpty()) {
      return done(steps.stream().map(step -> ((Done<T>) step).result()).toList());
    }
    return new Needs<>(jobs, runs -> all(resume(steps, runs)));
  }

  private static <T> List<Step<T>> resume(List<Step<T>> steps, List<Run> runs) {
    List<Step<T>> resumed = new ArrayList<>();
    int used = 0;
    for (Step<T> step : steps) {
      if (step instanceof Needs<T>(var jobs, var next)) {
        resumed.add(next.apply(runs.subList(used, used + jobs.size())));
        used += jobs.size();
      } else {
        resumed.add(step);
      }
    }
    return resumed;
  }

  default <U> Step<U> then(Function<T, Step<U>> after) {
    return switch (this) {
      case Done<T>(T result) -> after.apply(result);
      case Needs<T>(var jobs, var next) -> new Needs<>(jobs, runs -> next.apply(runs).then(after));
    };
  }

  default <U> Step<U> map(Function<T, U> change) {
    return then(result -> done(change.apply(result)));
  }

  default T finish(Sandbox sandbox) {
    Step<T> step = this;
    while (step instanceof Needs<T>(var jobs, var next)) {
      step = next.apply(sandbox.run(jobs));
    }
    return ((Done<T>) step).result();
  }
}
