package dev.patchwright.store.blob;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The blobs of a command that works on files and keeps nothing. */
public final class MemoryBlobs implements Blobs {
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
}
