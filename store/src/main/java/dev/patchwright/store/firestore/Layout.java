package dev.patchwright.store.firestore;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.cloud.firestore.Blob;
import com.google.cloud.firestore.CollectionReference;
import com.google.cloud.firestore.DocumentReference;
import com.google.cloud.firestore.DocumentSnapshot;
import com.google.cloud.firestore.Query.Direction;
import com.google.cloud.firestore.QuerySnapshot;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.store.blob.Gzip;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Table;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How documents lie in Firestore. Every table's collection has the same name, {@code
 * tables/TABLE/documents}, so one set of indexes serves them all, and a new table needs none.
 */
final class Layout {
  static final String COLLECTION = "documents";
  static final String BODY = "body";
  private static final String SOURCE = "source";
  private static final String TAG = "tag";
  private static final String POSITION = "position";

  /** Firestore takes 1 MiB with the names and the other fields. */
  private static final int MOST_BODY_BYTES = 1_040_000;

  /** In hex, and with a digest behind it, this stays under Firestore's 1,500 bytes. */
  private static final int MOST_ID_BYTES = 500;

  private final Client client;

  Layout(Client client) {
    this.client = client;
  }

  CollectionReference collection(Table<?> table) {
    return client.firestore().collection("tables").document(table.name()).collection(COLLECTION);
  }

  /** Hex is a legal name whatever the id, and sorts as the ids do. */
  DocumentReference reference(Table<?> table, String id) {
    byte[] bytes = id.getBytes(UTF_8);
    String start = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, MOST_ID_BYTES));
    return collection(table)
        .document("x" + start + (bytes.length > MOST_ID_BYTES ? Hash.of(bytes).hex() : ""));
  }

  com.google.cloud.firestore.Query translate(Query<?> query) {
    com.google.cloud.firestore.Query result = collection(query.table());
    if (query.source() != null) {
      result = result.whereEqualTo(SOURCE, query.source());
    }
    if (query.tag() != null) {
      result = result.whereEqualTo(TAG, query.tag());
    }
    return result
        .whereGreaterThan(POSITION, query.after())
        .whereLessThan(POSITION, query.before())
        .orderBy(POSITION, query.descending() ? Direction.DESCENDING : Direction.ASCENDING)
        .limit(query.limit());
  }

  <T> Map<String, Object> encode(Table<T> table, T document) {
    Table.Index index = table.index().apply(document);
    byte[] body = Gzip.pack(Json.write(document).getBytes(UTF_8));
    if (body.length > MOST_BODY_BYTES) {
      throw Refusal.tooLarge(
          "\"%s\" in %s takes %,d bytes compressed, and Firestore holds 1 MiB in a document."
              .formatted(index.id(), table.name(), body.length));
    }
    return Map.of(
        SOURCE,
        index.source(),
        TAG,
        index.tag(),
        POSITION,
        index.position(),
        BODY,
        Blob.fromBytes(body));
  }

  <T> Optional<T> decode(Table<T> table, DocumentSnapshot stored) {
    Blob body = stored.getBlob(BODY);
    if (body == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(Json.read(new String(Gzip.unpack(body.toBytes()), UTF_8), table.type()));
    } catch (IOException e) {
      throw client.failure(stored.getReference().getPath() + " is damaged", e);
    }
  }

  <T> List<T> decode(Table<T> table, QuerySnapshot stored) {
    return stored.getDocuments().stream().flatMap(one -> decode(table, one).stream()).toList();
  }
}
