package dev.patchwright.store.backup;

import dev.patchwright.core.blob.Hash;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What a backup holds. It is the archive's last entry, so one that was cut short has none.
 *
 * @param documents how many there are in each table
 * @param missing blobs that a document names and the store did not have
 */
public record Contents(Instant at, Map<String, Long> documents, long blobs, List<Hash> missing) {
  public long allDocuments() {
    return documents.values().stream().mapToLong(Long::longValue).sum();
  }
}
