package dev.patchwright.store.blob;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import java.util.function.Supplier;

/** The blobs that this process has just handled. Content never changes, so none goes stale. */
public final class RecentBlobs {
  private static final long CACHED_BYTES = 32L << 20;

  private final Cache<Hash, Blob> recent =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(CACHED_BYTES)
          .weigher((Hash _, Blob blob) -> blob.size())
          .build();

  public Hash remember(Blob content) {
    recent.put(content.hash(), content);
    return content.hash();
  }

  public Blob get(Hash hash, Supplier<Blob> read) {
    Blob blob = recent.getIfPresent(hash);
    if (blob == null) {
      blob = read.get();
      remember(blob);
    }
    return blob;
  }
}
