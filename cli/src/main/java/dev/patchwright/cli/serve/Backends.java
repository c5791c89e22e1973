package dev.patchwright.cli.serve;

import static java.util.Objects.requireNonNull;

import dev.patchwright.cli.process.DataDirectory;
import dev.patchwright.cli.process.Meanwhile;
import dev.patchwright.cli.process.Parts;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.ui.Readiness;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Namespace;
import dev.patchwright.workflows.client.Temporal;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;

/** What the worker and the web server stand on. */
record Backends(Store store, WorkflowClient client) {
  /** For a role in a process of its own. Returns once both can be used. */
  static Backends reach(Parts parts, Map<String, String> environment, Path data)
      throws IOException, InterruptedException {
    Connection connection = Connection.from(environment);
    try (var store =
        new Meanwhile<>(() -> openStore(parts, StoreSettings.from(environment, data)))) {
      WorkflowClient client = connect(parts, connection);
      Namespace namespace = new Namespace(client);
      namespace.await();
      namespace.requireSearchAttributes();
      return new Backends(store.get(), client);
    }
  }

  static Store openStore(Parts parts, StoreSettings settings) throws IOException {
    if (settings.documents() instanceof StoreSettings.Sqlite(Path file)) {
      DataDirectory.create(requireNonNull(file.toAbsolutePath().getParent()));
    }
    return parts.add(settings.open(InstantSource.system()));
  }

  static WorkflowClient connect(Parts parts, Connection connection) {
    WorkflowClient client = Temporal.meteredClient(connection);
    parts.onClose(client.getWorkflowServiceStubs()::shutdownNow);
    return client;
  }

  Readiness readiness() {
    return new Readiness(store, client);
  }
}
