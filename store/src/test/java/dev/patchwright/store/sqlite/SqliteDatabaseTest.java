package dev.patchwright.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import dev.patchwright.store.database.Database;
import dev.patchwright.store.database.DatabaseContract;
import dev.patchwright.store.database.StoreFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteDatabaseTest extends DatabaseContract {
  @TempDir Path folder;

  @Override
  protected Database open() {
    return SqliteDatabase.open(folder.resolve("a store? #1 %20.db"));
  }

  @Test
  void refusesTheFormatOfANewerReleaseAndLeavesItAlone() throws SQLException, IOException {
    Path file = folder.resolve("newer.db");
    SqliteDatabase.open(file).close();
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
        Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA user_version = 99");
    }
    byte[] before = Files.readAllBytes(file);
    assertThatThrownBy(() -> SqliteDatabase.open(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("format 99", "Upgrade");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void namesAFileThatIsNoStore() throws IOException {
    Path file =
        Files.writeString(folder.resolve("notes.db"), "This is not a database at all.".repeat(50));
    assertThatThrownBy(() -> SqliteDatabase.open(file))
        .isInstanceOf(StoreFailure.class)
        .hasMessageContaining("notes.db");
  }
}
