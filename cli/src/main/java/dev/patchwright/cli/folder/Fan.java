package dev.patchwright.cli.folder;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.patchwright.core.Refusal;
import dev.patchwright.ui.desk.Plan;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/** Talks to the server about several sources at once, since each may wait for a site. */
final class Fan {
  private static final int AT_ONCE = 8;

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

  private static Result result(SourceFile source, Function<SourceFile, Plan> call) {
    try {
      return new Result(source, source.name(), call.apply(source), null);
    } catch (Refusal refusal) {
      return new Result(
          source, source.name(), null, "%s: %s".formatted(source.file(), refusal.getMessage()));
    }
  }
}
