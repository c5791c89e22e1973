package dev.patchwright.core.blob;

import dev.patchwright.core.Json;
import dev.patchwright.core.records.Row;
import java.util.List;

/** Content kept by its hash. Whatever is large travels through Temporal as such a hash. */
public interface Blobs {
  /** Safe to repeat. Once it returns, the content survives a crash. */
  Hash put(Blob content);

  /** For content that can be made again, such as a probe page: it need not survive a power cut. */
  Hash putScratch(Blob content);

  Blob get(Hash hash);

  default Hash putJson(Object value) {
    return put(Blob.of(Json.write(value)));
  }

  default <T> T getJson(Hash hash, Class<T> type) {
    return Json.read(get(hash).utf8(), type);
  }

  default List<Row> getRows(Hash hash) {
    return List.of(getJson(hash, Row[].class));
  }
}
