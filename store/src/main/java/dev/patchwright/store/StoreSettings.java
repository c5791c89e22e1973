package dev.patchwright.store;

import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.store.database.Database;
import dev.patchwright.store.firestore.FirestoreAddress;
import dev.patchwright.store.firestore.FirestoreDatabase;
import dev.patchwright.store.sqlite.SqliteDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;

/** The store that the environment names. Only the driver of that one is ever loaded. */
public record StoreSettings(Location documents, BlobSettings blobs) {
  public static final String VARIABLE = "PATCHWRIGHT_STORE";
  public static final String SQLITE_FILE = "patchwright.db";

  /** Where the documents are. */
  public sealed interface Location {}

  /** A SQLite file. */
  public record Sqlite(Path file) implements Location {
    @Override
    public String toString() {
      return file.toString();
    }
  }

  /** A Firestore database. */
  public record Firestore(FirestoreAddress address) implements Location {
    @Override
    public String toString() {
      return address.toString();
    }
  }

  /** What the environment leaves open lies in the data folder. */
  public static StoreSettings from(Map<String, String> environment, Path data) {
    Optional<FirestoreAddress> address = FirestoreAddress.in(environment, VARIABLE);
    if (address.isPresent()) {
      return new StoreSettings(
          new Firestore(address.get()),
          BlobSettings.named(environment)
              .orElseGet(() -> new BlobSettings.Firestore(address.get().forBlobs())));
    }
    String file = environment.getOrDefault(VARIABLE, "").strip();
    return new StoreSettings(
        new Sqlite(file.isEmpty() ? data.resolve(SQLITE_FILE) : Path.of(file)),
        BlobSettings.from(environment, data.resolve("blobs")));
  }

  /** False where opening it would make a new file. */
  public boolean exists() {
    return !(documents instanceof Sqlite(Path file)) || Files.exists(file);
  }

  /** Refuses a store of a newer release, and one that an import has not finished. */
  public Store open(InstantSource clock) {
    Store store = openAsItIs(clock);
    try {
      store.requireWhole();
      return store;
    } catch (RuntimeException e) {
      store.close();
      throw e;
    }
  }

  /** For an import, which may be taking up one that was cut short. */
  public Store openAsItIs(InstantSource clock) {
    Database database =
        switch (documents) {
          case Sqlite(Path file) -> SqliteDatabase.open(file);
          case Firestore(FirestoreAddress address) -> FirestoreDatabase.open(address);
        };
    try {
      return new Store(database, blobs.open(clock), clock);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }
}
