package dev.patchwright.store.blob;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The blobs of a command that works on files and keeps nothing. */
public final class MemoryBlobs implements BlobStore {
  private final Map<Hash, Blob> blobs = new ConcurrentHashMap<>();

  @Override
  public Hash put(Blob content) {
    blobs.put(content.hash(), content);
    return content.hash();
  }

  @Override
  public Hash putScratch(Blob content) {
    return put(content);
  }

  @Override
  public Blob get(Hash hash) {
    return requireNonNull(blobs.get(hash), () -> "No blob was put under " + hash);
  }

  @Override
  public Optional<Blob> find(Hash hash) {
    return Optional.ofNullable(blobs.get(hash));
  }

  /** They all end with the command. */
  @Override
  public int sweep(Predicate<Hash> needed, Instant putBefore) {
    return 0;
  }

  @Override
  public String claim(String owner) {
    return owner;
  }
}
