package dev.patchwright.core.sandbox;

import java.util.List;
import java.util.function.Function;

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
