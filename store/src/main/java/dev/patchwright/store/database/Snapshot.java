package dev.patchwright.store.database;

import java.util.function.Consumer;

/** All documents as they stood at one moment, whatever is written meanwhile. */
public interface Snapshot {
  /** Holds only a few documents in memory at a time. */
  <T> void forEach(Table<T> table, Consumer<T> action);
}
