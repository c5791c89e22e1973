package dev.patchwright.ui;

import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Pollers;
import io.temporal.client.WorkflowClient;
import java.util.Optional;

/** Whether Temporal, the store and both workers are there. */
public final class Readiness {
  private final Store store;
  private final WorkflowClient client;

  public Readiness(Store store, WorkflowClient client) {
    this.store = store;
    this.client = client;
  }

  /** What is not ready, if anything. It names no path or address, since anyone may ask. */
  public Optional<String> missing() {
    try {
      var _ = store.list(Tables.COUNTERS.all().first(1));
    } catch (StoreFailure _) {
      return Optional.of("The store does not answer.");
    }
    if (Pollers.of(client, Queues.MAIN).isEmpty()) {
      return Optional.of("Temporal does not answer, or no worker is polling it.");
    }
    return Pollers.of(client, Queues.SANDBOX).isEmpty()
        ? Optional.of("No sandbox worker is polling Temporal.")
        : Optional.empty();
  }
}
