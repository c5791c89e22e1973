package dev.patchwright.store.database;

/** {@link #find} sees the transaction's own writes; {@link #list} need not. */
public interface Transaction extends Documents {
  <T> void put(Table<T> table, T document);

  void delete(Table<?> table, String id);
}
