package dev.patchwright.core.browse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.patchwright.core.blob.Hash;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One run of a source's steps. Nothing in it holds a secret.
 *
 * @param source empty where the page was fetched for no source
 * @param check the check that it was part of, or else the run of the workflow
 */
public record BrowserRun(
    String id,
    String source,
    String check,
    Instant at,
    List<Line> log,
    @Nullable StepFailure failure,
    List<SavedFile> downloads,
    List<Healing> healings) {

  public enum Status {
    PASSED,
    /** It got through, but only with a model's help. */
    HEALED,
    FAILED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A line of the step log.
   *
   * @param step counted from 1; 0 is the opening of the source's address
   * @param millis since the run began
   */
  public record Line(int step, long millis, String text) {}

  public record SavedFile(int step, String name, int size, Hash content) {}

  /**
   * A popup that a model found the way out of.
   *
   * @param proposal to be put before that step; the popup was closed with this very step
   */
  public record Healing(int step, String popup, Hash screenshot, BrowserStep proposal) {
    public String sentence() {
      return "A model closed a popup. To do without it, put this before step %d: %s"
          .formatted(step, proposal.written());
    }
  }

  /** The window where the run failed, or else where it was last healed. */
  public @Nullable Hash screenshot() {
    if (failure != null) {
      return failure.screenshot();
    }
    return healings.isEmpty() ? null : healings.getLast().screenshot();
  }

  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public Status status() {
    return failure != null ? Status.FAILED : healings.isEmpty() ? Status.PASSED : Status.HEALED;
  }
}
