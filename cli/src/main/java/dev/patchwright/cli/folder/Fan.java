package dev.patchwright.cli.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.fetch.Origins;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.ui.desk.Plan;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/** Talks to the server about several sources at once, since each may wait for a site. */
final class Fan {
  private static final int AT_ONCE = 32;

  /**
   * More would only wait on the server, for a host's turn or a browser, where waits are limited.
   */
  private static final int AT_ONCE_IN_A_QUEUE = 2;

  /** One source's plan, or why there is none. */
  record Result(
      @JsonIgnore SourceFile files, String source, @Nullable Plan plan, @Nullable String failure) {
    boolean failed() {
      return plan == null || plan.refused();
    }

    boolean due() {
      return plan != null && !plan.changesNothing();
    }
  }

  private Fan() {}

  static List<Result> send(List<SourceFile> sources, Function<SourceFile, Plan> call) {
    return sources.stream()
        .gather(Gatherers.mapConcurrent(AT_ONCE, source -> result(source, call)))
        .toList();
  }

  /** For calls that may fetch each source's page. */
  static List<Result> sendToFetch(List<SourceFile> sources, Function<SourceFile, Plan> call) {
    Semaphore all = new Semaphore(AT_ONCE);
    Map<String, Semaphore> queues =
        sources.stream()
            .map(Fan::queue)
            .distinct()
            .collect(toMap(queue -> queue, _ -> new Semaphore(AT_ONCE_IN_A_QUEUE)));
    return sources.stream()
        .gather(
            Gatherers.mapConcurrent(
                Math.max(1, sources.size()),
                source ->
                    holding(
                        requireNonNull(queues.get(queue(source))),
                        () -> holding(all, () -> result(source, call)))))
        .toList();
  }

  private static String queue(SourceFile source) {
    Request request = source.declared().request();
    return request.browsing() == null ? Origins.host(request.url()) : "";
  }

  private static Result holding(Semaphore permits, Supplier<Result> work) {
    permits.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      permits.release();
    }
  }

  private static Result result(SourceFile source, Function<SourceFile, Plan> call) {
    try {
      return new Result(source, source.name(), call.apply(source), null);
    } catch (Refusal refusal) {
      return new Result(
          source, source.name(), null, "%s: %s".formatted(source.file(), refusal.getMessage()));
    }
  }
}
