package dev.patchwright.store.rules;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Published;
import dev.patchwright.core.source.Source;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Change;
import dev.patchwright.store.Tables;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers a source's parsers, and keeps each for good. */
final class Versions {
  private Versions() {}

  /** Enters a parser that a rollback can't go back from, and returns its number. */
  static int start(Change change, String source, Hash parser, String author, String approvedBy) {
    int number = next(change, source);
    change.put(
        Tables.VERSIONS,
        new Version(source, number, parser, author, approvedBy, change.now(), null, null));
    return number;
  }

  /**
   * Enters the successor of the live parser, with all that a rollback needs, and returns its
   * number.
   */
  static int succeed(
      Change change,
      Source source,
      Hash parser,
      String author,
      String approvedBy,
      @Nullable String repair) {
    List<Baseline> baselines = source.evidence().baselines();
    Published published = source.published();
    Baseline served =
        new Baseline(baselines.getFirst().page(), published.rows(), published.count(), null);
    Version.Replaced replaced =
        new Version.Replaced(source.live().version(), source.live().parser(), baselines, served);
    int number = next(change, source.name());
    change.put(
        Tables.VERSIONS,
        new Version(
            source.name(), number, parser, author, approvedBy, change.now(), repair, replaced));
    return number;
  }

  /** Versions outlive their source, so one that takes its name counts on from them. */
  static int next(Change change, String source) {
    return change.list(Tables.VERSIONS.all().of(source).last(1)).stream()
            .mapToInt(Version::number)
            .max()
            .orElse(0)
        + 1;
  }
}
