package dev.patchwright.core.source;

import dev.patchwright.core.blob.Hash;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the parsers that a source has run.
 *
 * @param replaced what a rollback returns to; null for the first version
 */
public record Version(
    String source,
    int number,
    Hash parser,
    String author,
    String approvedBy,
    Instant at,
    @Nullable String repair,
    @Nullable Replaced replaced) {
  /** The version before, with the records that it was last known to read rightly. */
  public record Replaced(int number, Hash parser, List<Baseline> baselines, Baseline served) {}

  public static String id(String source, int number) {
    return source + "@" + number;
  }
}
