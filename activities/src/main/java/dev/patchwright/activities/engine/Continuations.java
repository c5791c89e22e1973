package dev.patchwright.activities.engine;

import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.sandbox.Batch;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.JobRef;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.workflows.sandbox.Progress;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Carries an engine computation across activity calls. The paused step is kept in memory, and a
 * worker that lacks it starts again and feeds it the stored runs.
 */
final class Continuations<T> {
  private record Pause(List<?> request, List<Hash> batches) {}

  private final Blobs blobs;

  /** A paused step holds whole pages, so few are kept, and only as long as memory allows. */
  private final Cache<Pause, Step.Needs<T>> paused =
      Caffeine.newBuilder()
          .maximumSize(64)
          .softValues()
          .expireAfterWrite(Duration.ofMinutes(2))
          .build();

  Continuations(Blobs blobs) {
    this.blobs = blobs;
  }

  /** The request must determine the computation. */
  Progress<T> advance(List<?> request, List<Hash> batches, Supplier<Step<T>> start) {
    Step<T> kept =
        batches.isEmpty()
            ? null
            : paused.asMap().remove(new Pause(request, batches.subList(0, batches.size() - 1)));
    Step<T> step =
        kept == null ? feed(start.get(), batches) : feed(kept, List.of(batches.getLast()));
    return switch (step) {
      case Step.Done<T>(T result) -> Progress.done(result);
      case Step.Needs<T> needs -> {
        paused.put(new Pause(request, batches), needs);
        needs.jobs().stream()
            .flatMap(job -> Stream.of(job.parser().blob(), job.page().body()))
            .collect(toMap(Blob::hash, blob -> blob, (first, _) -> first))
            .values()
            .forEach(blobs::putScratch);
        yield Progress.needs(refs(needs));
      }
    };
  }

  /** A batch that answers other jobs, as after an upgrade of the engine, is passed over. */
  private Step<T> feed(Step<T> start, List<Hash> batches) {
    Step<T> step = start;
    for (Hash hash : batches) {
      Batch batch = blobs.getJson(hash, Batch.class);
      if (step instanceof Step.Needs<T> needs && batch.jobs().equals(refs(needs))) {
        step = needs.next().apply(batch.runs());
      }
    }
    return step;
  }

  private static List<JobRef> refs(Step.Needs<?> needs) {
    return needs.jobs().stream().map(Job::ref).toList();
  }
}
