package dev.patchwright.store.database;

import java.util.List;
import java.util.Optional;

/** Reads documents. */
public interface Documents {
  <T> Optional<T> find(Table<T> table, String id);

  <T> List<T> list(Query<T> query);
}
