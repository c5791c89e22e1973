package dev.patchwright.store.firestore;

import com.google.cloud.firestore.DocumentReference;
import com.google.cloud.firestore.DocumentSnapshot;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.database.Transaction;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One try of a transaction. Writes wait for the end, since Firestore takes no read after one. */
final class Attempt implements Transaction {
  private final com.google.cloud.firestore.Transaction remote;
  private final Client client;
  private final Layout layout;
  private final Runnable beforeCounter;
  private final Map<DocumentReference, DocumentSnapshot> read = new HashMap<>();
  private final Map<DocumentReference, Optional<Written<?>>> writes = new LinkedHashMap<>();

  private record Written<T>(Table<T> table, T document) {
    Map<String, Object> fields(Layout layout) {
      return layout.encode(table, document);
    }
  }

  Attempt(com.google.cloud.firestore.Transaction remote, Client client, Runnable beforeCounter) {
    this.remote = remote;
    this.client = client;
    this.layout = new Layout(client);
    this.beforeCounter = beforeCounter;
  }

  @Override
  public <T> Optional<T> find(Table<T> table, String id) {
    DocumentReference reference = layout.reference(table, id);
    if (writes.containsKey(reference)) {
      return writes.get(reference).map(written -> table.type().cast(written.document()));
    }
    if (table.equals(Tables.COUNTERS)) {
      beforeCounter.run();
    }
    return layout.decode(
        table, read.computeIfAbsent(reference, _ -> client.await(remote.get(reference))));
  }

  @Override
  public <T> List<T> list(Query<T> query) {
    return layout.decode(query.table(), client.await(remote.get(layout.translate(query))));
  }

  @Override
  public <T> void put(Table<T> table, T document) {
    writes.put(
        layout.reference(table, table.id(document)), Optional.of(new Written<>(table, document)));
  }

  @Override
  public void delete(Table<?> table, String id) {
    writes.put(layout.reference(table, id), Optional.empty());
  }

  void flush() {
    writes.forEach((reference, write) ->
        write.ifPresentOrElse(
            written -> remote.set(reference, written.fields(layout)),
            () -> remote.delete(reference)));
  }
}
