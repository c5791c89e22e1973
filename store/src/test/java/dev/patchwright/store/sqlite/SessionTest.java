package dev.patchwright.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.store.Tables;
import dev.patchwright.store.database.StoreFailure;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
  @Test
  void aFileThatCanGrowNoMoreKeepsNoPartOfTheChange(@TempDir Path folder) throws SQLException {
    Path file = folder.resolve("db");
    SqliteDatabase.open(file).close();
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file)) {
      Session session = new Session(connection, file);
      session.run("PRAGMA max_page_count = 12");

      assertThatThrownBy(() ->
              session.atomically(_ -> {
                IntStream.range(0, 1000)
                    .forEach(n -> session.put(Tables.COUNTERS, new Tables.Counter("c" + n, n)));
                return true;
              }))
          .isInstanceOf(StoreFailure.class)
          .hasMessageContainingAll("disk is full", "free space");
      assertThat(session.list(Tables.COUNTERS.all())).isEmpty();
      assertThat(session.run("PRAGMA integrity_check")).containsExactly("ok");
    }
  }
}
