package dev.patchwright.store.backup;

/** The names in a backup, which is a gzipped tar archive, in their order. */
final class Entries {
  static final String FORMAT = "patchwright-format";

  /** Followed by {@code TABLE/N.jsonl}: a batch of documents, one on each line. */
  static final String TABLES = "tables/";

  /** Followed by the hash. */
  static final String BLOBS = "blobs/";

  static final String CONTENTS = "contents.json";

  private Entries() {}
}
