package dev.patchwright.store.backup;

import dev.patchwright.core.Refusal;
import dev.patchwright.store.Change;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Batches;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.retention.Retention;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Fills an empty store from a backup. No transaction is large enough for that, so the store carries
 * a mark meanwhile, with which no server opens it. An import that finds the mark starts over.
 */
public final class Import {
  private final Store store;
  private final Tables.Counter mark =
      new Tables.Counter(Store.IMPORTING, new SecureRandom().nextLong());

  private Import(Store store) {
    this.store = store;
  }

  /** Reads all of the file, and writes nothing. */
  public static Contents check(Path file) {
    return BackupFile.read(file, _ -> {}, _ -> {});
  }

  /** The store is opened only once the file is known to be whole. */
  public static Contents from(Path file, Supplier<Store> target) {
    var _ = check(file);
    try (Store store = target.get()) {
      return new Import(store).fill(file);
    }
  }

  private Contents fill(Path file) {
    store.run(this::begin);
    store.snapshot(
        snapshot -> Tables.all().stream().mapToLong(table -> clear(snapshot, table)).sum());
    Contents contents = BackupFile.read(file, batch -> write(batch::putInto), store.blobs()::put);
    write(change -> {
      // A copy must not pass for the original, and sweep blobs that the two might share.
      change.delete(Tables.COUNTERS, Retention.IDENTITY);
      change.delete(Tables.COUNTERS, Store.IMPORTING);
    });
    return contents;
  }

  /** Counters alone are no data: `doctor` leaves one. */
  private void begin(Change change) {
    if (change.find(Tables.COUNTERS, Store.IMPORTING).isEmpty()) {
      for (Table<?> table : Tables.all()) {
        if (!table.equals(Tables.COUNTERS) && !change.list(table.all().first(1)).isEmpty()) {
          throw Refusal.conflict(
              "The store already holds %s, so nothing was imported. Name an empty one, with --data or %s."
                  .formatted(table.name().replace('_', ' '), StoreSettings.VARIABLE));
        }
      }
    }
    change.put(Tables.COUNTERS, mark);
  }

  private <T> long clear(Snapshot snapshot, Table<T> table) {
    return Batches.<T>of(
        each -> snapshot.forEach(table, each),
        batch ->
            write(change ->
                batch.stream()
                    .filter(document -> !mark.equals(document))
                    .forEach(document -> change.delete(table, table.id(document)))));
  }

  private void write(Consumer<Change> work) {
    store.run(change -> {
      if (!change.find(Tables.COUNTERS, Store.IMPORTING).equals(Optional.of(mark))) {
        throw Refusal.conflict("Another import into this store has started, so this one stops.");
      }
      work.accept(change);
    });
  }
}
