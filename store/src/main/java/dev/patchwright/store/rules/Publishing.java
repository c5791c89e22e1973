package dev.patchwright.store.rules;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.feed.RecordChange;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Change;
import java.util.List;

/** Makes records the ones that are served, and enters what that changes in the feed. */
final class Publishing {
  private Publishing() {}

  /** Nothing watches a retired field any more, so what the parser puts there is not served. */
  static Source publish(Change change, Source source, Baseline records, Blobs blobs) {
    Hash rows =
        source.evidence().retired().isEmpty()
            ? records.rows()
            : blobs.putJson(watched(source, records, blobs));
    Hash old = source.published().rows();
    if (!rows.equals(old)) {
      Feed.append(
          change,
          blobs,
          source,
          RecordChange.between(
              blobs.getRows(old),
              blobs.getRows(rows),
              source.evidence().key(),
              records.page().fetchedAt()),
          null);
    }
    return source.with(
        source.published().replacedBy(new Baseline(records.page(), rows, records.count(), null)));
  }

  static List<Row> watched(Source source, Baseline records, Blobs blobs) {
    return blobs.getRows(records.rows()).stream()
        .map(row -> row.without(source.evidence().retired()))
        .toList();
  }
}
