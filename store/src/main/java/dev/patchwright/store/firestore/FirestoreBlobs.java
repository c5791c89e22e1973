package dev.patchwright.store.firestore;

import static java.util.Objects.requireNonNull;

import com.google.api.gax.rpc.StatusCode;
import com.google.cloud.firestore.CollectionReference;
import com.google.cloud.firestore.DocumentReference;
import com.google.cloud.firestore.DocumentSnapshot;
import com.google.cloud.firestore.Precondition;
import com.google.cloud.firestore.SetOptions;
import com.google.cloud.firestore.WriteBatch;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.store.blob.BlobStore;
import dev.patchwright.store.blob.Gzip;
import dev.patchwright.store.blob.RecentBlobs;
import dev.patchwright.store.database.StoreFailure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Blobs in Firestore. A blob is cut into slices that each fit a document. The first lies in the
 * blob's head, and is written last, so a blob is there whole or not at all.
 */
public final class FirestoreBlobs implements BlobStore {
  static final String HEADS = "blobs";
  static final String SLICES = "slices";
  static final String BYTES = "bytes";
  private static final String COUNT = "slices";
  private static final String PUT_AT = "putAt";

  /** Cut before compressing, so that slices from different writers fit together. */
  private static final int SLICE_BYTES = 1_000_000;

  private final Client client;
  private final InstantSource clock;
  private final CollectionReference heads;
  private final RecentBlobs recent = new RecentBlobs();

  private FirestoreBlobs(Client client, InstantSource clock) {
    this.client = client;
    this.clock = clock;
    this.heads = client.firestore().collection(HEADS);
  }

  public static BlobStore open(FirestoreAddress address, InstantSource clock) {
    return new FirestoreBlobs(new Client(address), clock);
  }

  @Override
  public Hash put(Blob content) {
    DocumentReference head = heads.document(content.hash().hex());
    byte[] bytes = content.toByteArray();
    int count = Math.max(1, Math.ceilDiv(bytes.length, SLICE_BYTES));
    Map<String, Object> fields = new HashMap<>(Map.of(COUNT, count, PUT_AT, clock.millis()));
    if (count > 1) {
      // This keeps a sweep away from the slices, and lets a later one find them after a crash.
      var _ = client.await(head.set(fields, SetOptions.merge()));
      IntStream.range(1, count)
          .mapToObj(n -> slice(head, n).set(Map.of(BYTES, cut(bytes, n))))
          .toList()
          .forEach(client::await);
    }
    fields.put(BYTES, cut(bytes, 0));
    var _ = client.await(head.set(fields));
    return recent.remember(content);
  }

  /** No write is cheaper than a durable one here, and the sweep takes what nothing refers to. */
  @Override
  public Hash putScratch(Blob content) {
    return put(content);
  }

  @Override
  public Blob get(Hash hash) {
    return recent.get(
        hash, () -> find(hash).orElseThrow(() -> unreadable(hash, new IOException("is missing"))));
  }

  @Override
  public Optional<Blob> find(Hash hash) {
    DocumentSnapshot head = client.await(heads.document(hash.hex()).get());
    if (!head.contains(BYTES)) {
      return Optional.empty();
    }
    List<DocumentSnapshot> slices = new ArrayList<>(List.of(head));
    furtherSlices(head).stream()
        .map(DocumentReference::get)
        .toList()
        .forEach(read -> slices.add(client.await(read)));
    try {
      Blob blob = join(slices);
      if (!blob.hash().equals(hash)) {
        throw new IOException("does not match its name");
      }
      return Optional.of(blob);
    } catch (IOException e) {
      throw unreadable(hash, e);
    }
  }

  @Override
  public int sweep(Predicate<Hash> needed, Instant putBefore) {
    AtomicInteger deleted = new AtomicInteger();
    client.forEach(
        heads.select(COUNT, PUT_AT),
        page -> client.await(page.get()),
        head -> {
          if (requireNonNull(head.getLong(PUT_AT)) < putBefore.toEpochMilli()
              && !needed.test(new Hash(head.getId()))
              && remove(head)) {
            deleted.incrementAndGet();
          }
        });
    return deleted.get();
  }

  /** One write, on the condition that nobody has put the blob since its head was read. */
  private boolean remove(DocumentSnapshot head) {
    WriteBatch batch = client.firestore().batch();
    batch.delete(head.getReference(), Precondition.updatedAt(head.getUpdateTime()));
    furtherSlices(head).forEach(batch::delete);
    try {
      var _ = client.await(batch.commit());
      return true;
    } catch (StoreFailure e) {
      if (Client.has(e, StatusCode.Code.FAILED_PRECONDITION)
          || Client.has(e, StatusCode.Code.NOT_FOUND)) {
        return false;
      }
      throw e;
    }
  }

  @Override
  public String claim(String claimant) {
    DocumentReference mark = client.firestore().document("meta/owner");
    String owner = client.await(mark.get()).getString("name");
    if (owner != null) {
      return owner;
    }
    var _ = client.await(mark.create(Map.of("name", claimant)));
    return claimant;
  }

  private static List<DocumentReference> furtherSlices(DocumentSnapshot head) {
    return IntStream.range(1, requireNonNull(head.getLong(COUNT)).intValue())
        .mapToObj(n -> slice(head.getReference(), n))
        .toList();
  }

  private static DocumentReference slice(DocumentReference head, int number) {
    return head.collection(SLICES).document(String.valueOf(number));
  }

  private static com.google.cloud.firestore.Blob cut(byte[] bytes, int number) {
    int from = number * SLICE_BYTES;
    return com.google.cloud.firestore.Blob.fromBytes(
        Gzip.pack(Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + SLICE_BYTES))));
  }

  private static Blob join(List<DocumentSnapshot> slices) throws IOException {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    for (DocumentSnapshot slice : slices) {
      com.google.cloud.firestore.Blob packed = slice.getBlob(BYTES);
      if (packed == null) {
        throw new IOException("lacks a slice");
      }
      whole.writeBytes(Gzip.unpack(packed.toBytes()));
    }
    return Blob.wrap(whole.toByteArray());
  }

  private UncheckedIOException unreadable(Hash hash, IOException cause) {
    return new UncheckedIOException(
        "The blob %s in %s can't be read (%s). Check that every role has the same %s."
            .formatted(hash, client.address(), cause.getMessage(), BlobSettings.VARIABLE),
        cause);
  }

  @Override
  public void close() {
    client.close();
  }
}
