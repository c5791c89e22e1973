package dev.patchwright.ui.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.Source;
import dev.patchwright.ui.display.RecordTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a source's parser gives.
 *
 * @param heldBack its newest output while the source is drifted, with what is new in it marked
 */
public record Output(RecordTable served, @Nullable RecordTable heldBack) {
  public static Output of(Source source, Blobs blobs) {
    List<Row> served = blobs.getRows(source.published().rows());
    Incident incident = source.incident();
    if (incident == null) {
      return new Output(RecordTable.of(served), null);
    }
    List<Row> suspect =
        blobs.getRows(requireNonNull(incident.newest().output()).rows()).stream()
            .map(row -> row.without(source.evidence().retired()))
            .toList();
    return new Output(RecordTable.of(served), RecordTable.against(suspect, served));
  }

  public RecordTable newest() {
    return requireNonNullElse(heldBack, served);
  }
}
