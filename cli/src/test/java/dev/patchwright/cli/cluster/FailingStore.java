package dev.patchwright.cli.cluster;

import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.store.firestore.Emulator;
import dev.patchwright.store.firestore.FirestoreAddress;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** A real store that the test can put out of order, with no switch in the product. */
interface FailingStore extends AutoCloseable {
  /** What the roles get on top of the compose file's variables. */
  Map<String, String> variables();

  StoreSettings direct();

  void setFailing(boolean failing) throws Exception;

  @Override
  default void close() throws IOException {}

  static FailingStore named(String name, Path folder) throws IOException {
    return switch (name) {
      case "sqlite" -> new Sqlite(folder);
      case "firestore" ->
          new Firestore(Emulator.shared().environment(), new Relay(Emulator.shared().port()));
      default -> throw new IllegalArgumentException(name + " is neither sqlite nor firestore.");
    };
  }

  /** While its table has another name, every read and write fails. */
  record Sqlite(Path folder) implements FailingStore {
    @Override
    public Map<String, String> variables() {
      return Map.of();
    }

    @Override
    public StoreSettings direct() {
      return StoreSettings.from(
          Map.of(BlobSettings.VARIABLE, folder + "/blobs"), folder.resolve("data"));
    }

    @Override
    public void setFailing(boolean failing) throws SQLException {
      try (var connection =
              DriverManager.getConnection(
                  "jdbc:sqlite:"
                      + folder.resolve("data", StoreSettings.SQLITE_FILE)
                      + "?busy_timeout=60000");
          var statement = connection.createStatement()) {
        statement.execute("BEGIN IMMEDIATE");
        statement.execute(
            failing
                ? "ALTER TABLE documents RENAME TO away"
                : "ALTER TABLE away RENAME TO documents");
        statement.execute("COMMIT");
      }
    }
  }

  /** The roles reach the emulator through a relay, which drops their connections. */
  record Firestore(Map<String, String> emulator, Relay relay) implements FailingStore {
    @Override
    public Map<String, String> variables() {
      Map<String, String> relayed = new HashMap<>(emulator);
      relayed.put(FirestoreAddress.EMULATOR, relay.address());
      return relayed;
    }

    @Override
    public StoreSettings direct() {
      return StoreSettings.from(emulator, Path.of("unused"));
    }

    @Override
    public void setFailing(boolean failing) {
      relay.setCut(failing);
    }

    @Override
    public void close() throws IOException {
      relay.close();
    }
  }
}
