package dev.patchwright.store.firestore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.api.gax.rpc.StatusCode;
import com.google.cloud.firestore.DocumentReference;
import com.google.cloud.firestore.DocumentSnapshot;
import com.google.cloud.firestore.TransactionOptions;
import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.patchwright.store.database.Database;
import dev.patchwright.store.database.Format;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.database.Transaction;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The documents in a Firestore database, which any number of machines may share. */
public final class FirestoreDatabase implements Database {
  static final String FORMAT_DOCUMENT = "meta/format";
  private static final Duration CONTENTION_LIMIT = Duration.ofSeconds(60);
  private static final int LONGEST_PAUSE_MILLIS = 500;

  private final Client client;
  private final Layout layout;
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

  /**
   * Of the transactions that count at once, Firestore aborts all but one. So within a process they
   * queue, and only as many collide as there are processes. All others run side by side.
   */
  private final Semaphore counting = new Semaphore(1, true);

  private FirestoreDatabase(Client client) {
    this.client = client;
    this.layout = new Layout(client);
  }

  /** Marks an empty database with today's format. One that a newer release wrote is refused. */
  public static Database open(FirestoreAddress address) {
    FirestoreDatabase database = new FirestoreDatabase(new Client(address));
    try {
      database.checkFormat();
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  private void checkFormat() {
    DocumentReference mark = client.firestore().document(FORMAT_DOCUMENT);
    Long format = client.await(mark.get()).getLong("number");
    if (format == null) {
      var _ = client.await(mark.set(Map.of("number", Format.CURRENT)));
    } else {
      Format.requireReadable("The store " + client.address(), format);
    }
  }

  @Override
  public <T> Optional<T> find(Table<T> table, String id) {
    return layout.decode(table, client.await(layout.reference(table, id).get()));
  }

  @Override
  public <T> List<T> list(Query<T> query) {
    return layout.decode(query.table(), client.await(layout.translate(query).get()));
  }

  @Override
  public <T> T transact(Function<Transaction, T> work) {
    try (Turn turn = new Turn()) {
      Stopwatch contended = Stopwatch.createUnstarted();
      for (int longest = 20; ; longest = Math.min(2 * longest, LONGEST_PAUSE_MILLIS)) {
        try {
          return attempt(work, turn);
        } catch (OutOfTurn _) {
          turn.await();
        } catch (StoreFailure e) {
          if (!Client.has(e, StatusCode.Code.ABORTED)
              || contended.elapsed().compareTo(CONTENTION_LIMIT) > 0) {
            throw e;
          }
          if (!contended.isRunning()) {
            contended.start();
          }
          Uninterruptibles.sleepUninterruptibly(
              Duration.ofMillis(ThreadLocalRandom.current().nextInt(longest)));
        }
      }
    }
  }

  /**
   * The client's own retries are off: they also repeat a commit whose answer was lost, which would
   * apply the work twice. Only an aborted one is known to have written nothing.
   */
  private <T> T attempt(Function<Transaction, T> work, Turn turn) {
    return run(
        TransactionOptions.createReadWriteOptionsBuilder()
            .setNumberOfAttempts(1)
            .setExecutor(threads)
            .build(),
        Client.PATIENCE.multipliedBy(2),
        remote -> {
          Attempt attempt = new Attempt(remote, client, turn::take);
          T result = work.apply(attempt);
          attempt.flush();
          return result;
        });
  }

  /** Reads at one past moment, which locks nothing. Firestore serves such reads for an hour. */
  @Override
  public <T> T snapshot(Function<Snapshot, T> work) {
    DocumentSnapshot now = client.await(client.firestore().document(FORMAT_DOCUMENT).get());
    return run(
        TransactionOptions.createReadOnlyOptionsBuilder()
            .setReadTime(requireNonNull(now.getReadTime()).toProto())
            .setExecutor(threads)
            .build(),
        Duration.ofHours(1),
        remote ->
            work.apply(
                new Snapshot() {
                  @Override
                  public <D> void forEach(Table<D> table, Consumer<D> action) {
                    client.forEach(
                        layout.collection(table),
                        page -> client.await(remote.get(page)),
                        stored -> layout.decode(table, stored).ifPresent(action));
                  }
                }));
  }

  /** What the work throws reaches the caller as it is. */
  private <T> T run(
      TransactionOptions options,
      Duration limit,
      Function<com.google.cloud.firestore.Transaction, T> work) {
    AtomicReference<@Nullable RuntimeException> thrown = new AtomicReference<>();
    try {
      return client.await(
          client
              .firestore()
              .runTransaction(
                  remote -> {
                    try {
                      return work.apply(remote);
                    } catch (RuntimeException e) {
                      thrown.set(e);
                      throw e;
                    }
                  },
                  options),
          limit);
    } catch (StoreFailure e) {
      throw requireNonNullElse(thrown.get(), e);
    }
  }

  @Override
  public void close() {
    client.close();
    threads.shutdown();
  }

  /** A transaction's place in the queue of those that count. */
  private final class Turn implements AutoCloseable {
    private boolean held;
    private boolean over;

    /** Never waits: the attempt may hold a lock that the one ahead of it needs. */
    synchronized void take() {
      if (over || !(held || (!counting.hasQueuedThreads() && counting.tryAcquire()))) {
        throw new OutOfTurn();
      }
      held = true;
    }

    synchronized void await() {
      try {
        held = counting.tryAcquire(CONTENTION_LIMIT.toSeconds(), TimeUnit.SECONDS);
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
      if (!held) {
        throw client.failure("too many writes are waiting", new TimeoutException());
      }
    }

    @Override
    public synchronized void close() {
      over = true;
      if (held) {
        counting.release();
      }
    }
  }

  private static final class OutOfTurn extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
