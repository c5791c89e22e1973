package dev.patchwright.store;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.blob.BlobStore;
import dev.patchwright.store.database.Database;
import dev.patchwright.store.database.Documents;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Sources, repairs and their log, on any {@link Database}, with the blobs that they refer to. */
public final class Store implements Documents, AutoCloseable {
  /** The counter that exists only while an import is unfinished. */
  public static final String IMPORTING = "importing";

  /** How soon a waiter learns of what another process wrote. */
  private static final Duration POLL = Duration.ofMillis(250);

  private final Database database;
  private final BlobStore blobs;
  private final InstantSource clock;
  private final AtomicReference<CountDownLatch> nextCommit =
      new AtomicReference<>(new CountDownLatch(1));

  public Store(Database database, BlobStore blobs, InstantSource clock) {
    this.database = database;
    this.blobs = blobs;
    this.clock = clock;
  }

  public BlobStore blobs() {
    return blobs;
  }

  public Instant now() {
    return clock.instant();
  }

  @Override
  public <T> Optional<T> find(Table<T> table, String id) {
    return database.find(table, id);
  }

  @Override
  public <T> List<T> list(Query<T> query) {
    return database.list(query);
  }

  public Source source(String name) {
    return Change.source(this, name);
  }

  public Repair repair(String id) {
    return Change.repair(this, id);
  }

  public <T> T snapshot(Function<Snapshot, T> work) {
    return database.snapshot(work);
  }

  void requireWhole() {
    if (find(Tables.COUNTERS, IMPORTING).isPresent()) {
      throw Refusal.conflict(
          "An import into this store has not finished. Wait for it, or run it again.");
    }
  }

  /** One transaction. The work may be run more than once. */
  public <T> T change(Function<Change, T> work) {
    T result = database.transact(transaction -> work.apply(new Change(transaction, now())));
    requireNonNull(nextCommit.getAndSet(new CountDownLatch(1))).countDown();
    return result;
  }

  public void run(Consumer<Change> work) {
    change(change -> {
      work.accept(change);
      return true;
    });
  }

  /** Reads until the result is settled or the time is up, and returns the last result. */
  public <T> T await(Supplier<T> read, Predicate<T> settled, Duration limit) {
    Stopwatch waited = Stopwatch.createStarted();
    while (true) {
      CountDownLatch commit = requireNonNull(nextCommit.get());
      T result = read.get();
      if (settled.test(result)
          || Thread.currentThread().isInterrupted()
          || waited.elapsed().compareTo(limit) >= 0) {
        return result;
      }
      var _ = Uninterruptibles.awaitUninterruptibly(commit, POLL);
    }
  }

  @Override
  public void close() {
    database.close();
    blobs.close();
  }
}
