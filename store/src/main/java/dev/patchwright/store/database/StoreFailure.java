package dev.patchwright.store.database;

/** The store could not be read or written. Trying again later may help. */
public final class StoreFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public StoreFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
