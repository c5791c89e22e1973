package dev.patchwright.store.rules;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import java.util.List;

/** Makes records the ones that are served. */
final class Publishing {
  private Publishing() {}

  /** Nothing watches a retired field any more, so what the parser puts there is not served. */
  static Source publish(Source source, Baseline records, Blobs blobs) {
    List<String> retired = source.evidence().retired();
    Hash rows =
        retired.isEmpty()
            ? records.rows()
            : blobs.putJson(
                blobs.getRows(records.rows()).stream().map(row -> row.without(retired)).toList());
    return source.with(
        source.published().replacedBy(new Baseline(records.page(), rows, records.count(), null)));
  }
}
