package dev.patchwright.store.database;

import org.jspecify.annotations.Nullable;

/** Documents of one table whose position lies strictly between two bounds, in that order. */
public record Query<T>(
    Table<T> table,
    @Nullable String source,
    @Nullable String tag,
    long after,
    long before,
    boolean descending,
    int limit) {
  public Query<T> of(String sourceName) {
    return new Query<>(table, sourceName, tag, after, before, descending, limit);
  }

  public Query<T> tagged(String wanted) {
    return new Query<>(table, source, wanted, after, before, descending, limit);
  }

  public Query<T> after(long position) {
    return new Query<>(table, source, tag, position, before, descending, limit);
  }

  public Query<T> before(long position) {
    return new Query<>(table, source, tag, after, position, descending, limit);
  }

  public Query<T> first(int count) {
    return new Query<>(table, source, tag, after, before, false, count);
  }

  /** Newest first. */
  public Query<T> last(int count) {
    return new Query<>(table, source, tag, after, before, true, count);
  }
}
