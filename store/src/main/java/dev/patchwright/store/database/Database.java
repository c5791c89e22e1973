package dev.patchwright.store.database;

import java.util.function.Function;

/** The port behind which the documents lie. */
public interface Database extends Documents, AutoCloseable {
  /**
   * Runs the work in isolation, and keeps all of it or none. It may be run more than once, so it
   * must have no other effect. Once this returns, the writes survive a power cut.
   */
  <T> T transact(Function<Transaction, T> work);

  /** Runs the work once, on a view that holds no writer up. */
  <T> T snapshot(Function<Snapshot, T> work);

  @Override
  void close();
}
