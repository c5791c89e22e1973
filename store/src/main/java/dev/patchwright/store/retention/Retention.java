package dev.patchwright.store.retention;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.fetch.HostLine;
import dev.patchwright.core.source.KnownPage;
import dev.patchwright.store.Change;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.References;
import dev.patchwright.store.database.Batches;
import dev.patchwright.store.database.Documents;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.Table;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.LongStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Drops what is no longer needed, so that the store levels off. Any number may run at once. */
public final class Retention {
  /** The counter by which the blobs know their store. */
  public static final String IDENTITY = "identity";

  private static final Logger LOG = LoggerFactory.getLogger(Retention.class);
  private static final String DUE = "retention-due";
  private static final Duration EVERY = Duration.ofDays(1);
  private static final Duration RETRY_AFTER = Duration.ofHours(1);
  private static final Duration SCRATCH_KEPT = Duration.ofHours(1);

  /** A running workflow knows blobs that no document names yet. */
  private static final Duration BLOB_GRACE = Duration.ofDays(2);

  private final Store store;
  private final RetentionPolicy policy;

  /** How much one run dropped. */
  public record Dropped(long documents, int blobs) {}

  public Retention(Store store, RetentionPolicy policy) {
    this.store = store;
    this.policy = policy;
  }

  /** Cheap to call often: among all instances, one does the work, once a day. */
  public Optional<Dropped> runIfDue() {
    store.blobs().clearScratch(store.now().minus(SCRATCH_KEPT));
    if (!due(store, store.now()) || !store.change(Retention::takeTurn)) {
      return Optional.empty();
    }
    Instant started = store.now();
    Dropped dropped = run();
    store.run(change -> setDue(change, started.plus(EVERY)));
    LOG.info("Retention dropped {} documents and {} blobs", dropped.documents(), dropped.blobs());
    return Optional.of(dropped);
  }

  private static boolean takeTurn(Change change) {
    boolean due = due(change, change.now());
    if (due) {
      setDue(change, change.now().plus(RETRY_AFTER));
    }
    return due;
  }

  private static boolean due(Documents documents, Instant now) {
    return Tables.Counter.read(documents, DUE) <= now.getEpochSecond();
  }

  private static void setDue(Change change, Instant at) {
    change.put(Tables.COUNTERS, new Tables.Counter(DUE, at.getEpochSecond()));
  }

  /**
   * The blobs of the documents that go now are spared until the next run, for whoever has just read
   * one of those, such as a replay or an export.
   */
  Dropped run() {
    Instant putBefore = store.now().minus(BLOB_GRACE);
    LongStream.Builder named = LongStream.builder();
    References references = new References(hash -> named.add(start(hash)));
    long documents =
        store.snapshot(snapshot -> {
          Expiry expiry = new Expiry(store, snapshot, policy);
          return Tables.all().stream()
              .mapToLong(table -> prune(snapshot, table, expiry, references))
              .sum();
        });
    long[] needed = named.build().sorted().toArray();
    if (needed.length == 0) {
      return new Dropped(documents, 0);
    }
    requireOwnBlobs();
    return new Dropped(
        documents,
        store.blobs().sweep(hash -> Arrays.binarySearch(needed, start(hash)) >= 0, putBefore));
  }

  /** Millions of these fit in memory. Two hashes with the same start only keep a blob too many. */
  private static long start(Hash hash) {
    return HexFormat.fromHexDigitsToLong(hash.hex(), 0, 16);
  }

  private <T> long prune(Snapshot snapshot, Table<T> table, Expiry expiry, References references) {
    return Batches.<T>of(
        drop ->
            snapshot.forEach(
                table,
                document -> {
                  references.visit(document);
                  if (expiry.expired(document)) {
                    drop.accept(document);
                  }
                }),
        batch -> store.run(change -> batch.forEach(document -> drop(change, table, document))));
  }

  /** Of all that expires, only these can have been written anew since the snapshot. */
  private static <T> void drop(Change change, Table<T> table, T document) {
    String id = table.id(document);
    boolean rewritable = document instanceof KnownPage || document instanceof HostLine;
    if (!rewritable || change.find(table, id).equals(Optional.of(document))) {
      change.delete(table, id);
    }
  }

  /** Two stores that were given the same blobs would each sweep away what the other needs. */
  private void requireOwnBlobs() {
    long fresh = new SecureRandom().nextLong();
    String identity =
        store.change(change -> {
          Tables.Counter own =
              change.find(Tables.COUNTERS, IDENTITY).orElse(new Tables.Counter(IDENTITY, fresh));
          change.put(Tables.COUNTERS, own);
          return Long.toHexString(own.value());
        });
    if (!store.blobs().claim(identity).equals(identity)) {
      throw Refusal.conflict(
          "The blobs belong to another store, so none are cleared away. If that store is gone for"
              + " good, delete the blobs' \"owner\" (a file in their folder; meta/owner in Firestore).");
    }
  }
}
