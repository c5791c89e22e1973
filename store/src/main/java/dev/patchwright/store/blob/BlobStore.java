package dev.patchwright.store.blob;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;

/** Blobs, with what a backup and a clean-up need of them. */
public interface BlobStore extends Blobs, AutoCloseable {
  /** Empty where nothing is stored under the hash. Content that is damaged is a failure. */
  Optional<Blob> find(Hash hash);

  /**
   * Deletes the blobs that are not needed and were last put before the given time, and counts them.
   * One that any process puts meanwhile stays.
   */
  int sweep(Predicate<Hash> needed, Instant putBefore);

  /** Scratch blobs are needed only while a check or a search runs. */
  default void clearScratch(Instant olderThan) {}

  /** Notes whose blobs these are, unless that is noted already, and returns the owner. */
  String claim(String owner);

  @Override
  default void close() {}
}
