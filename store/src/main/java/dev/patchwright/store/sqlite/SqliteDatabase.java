package dev.patchwright.store.sqlite;

import com.google.common.base.Throwables;
import com.google.common.io.MoreFiles;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.patchwright.store.database.Database;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.database.Transaction;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The documents in one SQLite file, which several processes may share. */
public final class SqliteDatabase implements Database {
  private static final int CONNECTIONS = 4;
  private static final int BUSY_MILLIS = 30_000;

  /** The write-ahead log grows while a snapshot is read, and is cut back to this afterwards. */
  private static final int LOG_BYTES_KEPT = 8 << 20;

  private final Path file;
  private final HikariDataSource pool;

  /** SQLite has one writer and makes the others sleep and poll. A queue is quicker, and fair. */
  private final Lock writer = new ReentrantLock(true);

  private SqliteDatabase(Path file) {
    SQLiteConfig sqlite = new SQLiteConfig();
    sqlite.setJournalMode(SQLiteConfig.JournalMode.WAL);
    sqlite.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    sqlite.setJournalSizeLimit(LOG_BYTES_KEPT);
    sqlite.setBusyTimeout(BUSY_MILLIS);
    SQLiteDataSource source = new SQLiteDataSource(sqlite);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    HikariConfig config = new HikariConfig();
    config.setDataSource(source);
    config.setMaximumPoolSize(CONNECTIONS);
    config.setMinimumIdle(1);
    this.file = file;
    try {
      this.pool = new HikariDataSource(config);
    } catch (HikariPool.PoolInitializationException e) {
      throw Session.failure(file, Throwables.getRootCause(e));
    }
  }

  /** Creates the file or brings it up to date. One that a newer release wrote is refused. */
  public static SqliteDatabase open(Path file) {
    try {
      MoreFiles.createParentDirectories(file);
    } catch (IOException e) {
      throw Session.failure(file, e);
    }
    SqliteDatabase database = new SqliteDatabase(file);
    try {
      database.write(session -> Migrations.apply(session, file));
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  @Override
  public <T> Optional<T> find(Table<T> table, String id) {
    return connected(session -> session.find(table, id));
  }

  @Override
  public <T> List<T> list(Query<T> query) {
    return connected(session -> session.list(query));
  }

  @Override
  public <T> T transact(Function<Transaction, T> work) {
    return write(work::apply);
  }

  @Override
  public <T> T snapshot(Function<Snapshot, T> work) {
    return connected(session -> session.within("BEGIN", work::apply));
  }

  private <T> T write(Function<Session, T> work) {
    writer.lock();
    try {
      return connected(session -> session.atomically(work));
    } finally {
      writer.unlock();
    }
  }

  private <T> T connected(Function<Session, T> work) {
    try (Connection connection = pool.getConnection()) {
      return work.apply(new Session(connection, file));
    } catch (SQLException e) {
      throw Session.failure(file, e);
    }
  }

  @Override
  public void close() {
    pool.close();
  }
}
