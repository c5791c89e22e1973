package dev.patchwright.store.sqlite;

import dev.patchwright.core.Json;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.database.Transaction;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The SQL behind the port, on one connection. */
final class Session implements Transaction, Snapshot {
  private final Connection connection;
  private final Path file;

  Session(Connection connection, Path file) {
    this.connection = connection;
    this.file = file;
  }

  @Override
  public <T> Optional<T> find(Table<T> table, String id) {
    return run("SELECT body FROM documents WHERE kind = ? AND id = ?", table.name(), id).stream()
        .findFirst()
        .map(body -> Json.read(body, table.type()));
  }

  @Override
  public <T> List<T> list(Query<T> query) {
    StringBuilder sql =
        new StringBuilder(
            "SELECT body FROM documents WHERE kind = ? AND position > ? AND position < ?");
    List<Object> values =
        new ArrayList<>(List.of(query.table().name(), query.after(), query.before()));
    if (query.source() != null) {
      sql.append(" AND source = ?");
      values.add(query.source());
    }
    if (query.tag() != null) {
      sql.append(" AND tag = ?");
      values.add(query.tag());
    }
    sql.append(query.descending() ? " ORDER BY position DESC, id DESC" : " ORDER BY position, id");
    sql.append(" LIMIT ").append(query.limit());
    return run(sql.toString(), values.toArray()).stream()
        .map(body -> Json.read(body, query.table().type()))
        .toList();
  }

  @Override
  public <T> void forEach(Table<T> table, Consumer<T> action) {
    stream(
        body -> action.accept(Json.read(body, table.type())),
        "SELECT body FROM documents WHERE kind = ? ORDER BY id",
        table.name());
  }

  @Override
  public <T> void put(Table<T> table, T document) {
    Table.Index index = table.index().apply(document);
    run(
        "REPLACE INTO documents (kind, id, source, tag, position, body) VALUES (?, ?, ?, ?, ?, ?)",
        table.name(),
        index.id(),
        index.source(),
        index.tag(),
        index.position(),
        Json.write(document));
  }

  @Override
  public void delete(Table<?> table, String id) {
    run("DELETE FROM documents WHERE kind = ? AND id = ?", table.name(), id);
  }

  /** Takes the write lock first: a reader that asks for it later can fail without waiting. */
  <T> T atomically(Function<Session, T> work) {
    return within("BEGIN IMMEDIATE", work);
  }

  <T> T within(String begin, Function<Session, T> work) {
    run(begin);
    try {
      T result = work.apply(this);
      run("COMMIT");
      return result;
    } catch (RuntimeException | Error e) {
      try {
        run("ROLLBACK");
      } catch (StoreFailure alreadyRolledBack) {
        e.addSuppressed(alreadyRolledBack);
      }
      throw e;
    }
  }

  /** The first column of what the statement gives. */
  List<String> run(String sql, Object... values) {
    List<String> column = new ArrayList<>();
    stream(column::add, sql, values);
    return column;
  }

  private void stream(Consumer<String> column, String sql, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < values.length; i++) {
        statement.setObject(i + 1, values[i]);
      }
      if (statement.execute()) {
        try (ResultSet rows = statement.getResultSet()) {
          while (rows.next()) {
            column.accept(rows.getString(1));
          }
        }
      }
    } catch (SQLException e) {
      throw failure(file, e);
    }
  }

  static StoreFailure failure(Path file, Throwable cause) {
    return new StoreFailure(
        "The store %s can't be used: %s. Check the disk's free space and the file's permissions."
            .formatted(file, cause.getMessage()),
        cause);
  }
}
