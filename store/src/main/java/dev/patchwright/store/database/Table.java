package dev.patchwright.store.database;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;

/**
 * One kind of document, and what it can be looked up by. Every database indexes the same three
 * things, so the rules above them are written once.
 */
public record Table<T>(String name, Class<T> type, Function<T, Index> index) {
  /**
   * What a document is found by.
   *
   * @param source the source that the document belongs to, or empty
   * @param tag one more thing to filter by, or empty
   * @param position what lists are ordered by
   */
  public record Index(String id, String source, String tag, long position) {
    public Index(String id, String source, String tag, Instant at) {
      this(id, source, tag, position(at));
    }

    public static long position(Instant at) {
      return ChronoUnit.MICROS.between(Instant.EPOCH, at);
    }
  }

  public String id(T document) {
    return index.apply(document).id();
  }

  public Query<T> all() {
    return new Query<>(this, null, null, Long.MIN_VALUE, Long.MAX_VALUE, false, Integer.MAX_VALUE);
  }
}
