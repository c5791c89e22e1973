package dev.patchwright.core.source;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.page.Snapshot;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A page and the records that were rightly read from it, both among the blobs.
 *
 * @param trace of the parser that read them, where that run is known
 */
public record Baseline(PageRef page, Hash rows, int count, @Nullable Hash trace) {
  /** The same reading of a page that has not changed. */
  public Baseline seenAgain(PageRef again) {
    return new Baseline(again, rows, count, trace);
  }

  public Snapshot load(Blobs blobs, Set<String> retired) {
    return new Snapshot(
        page.load(blobs), blobs.getRows(rows).stream().map(row -> row.without(retired)).toList());
  }
}
