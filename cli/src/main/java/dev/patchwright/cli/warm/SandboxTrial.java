package dev.patchwright.cli.warm;

import dev.patchwright.cli.files.ScratchFolder;
import dev.patchwright.cli.serve.SandboxProcess;
import dev.patchwright.cli.temporal.TemporalServer;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Pollers;
import dev.patchwright.workflows.client.Temporal;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Starts a sandbox worker against a Temporal of its own, and stops it once it polls. */
final class SandboxTrial {
  private static final Duration POLL = Duration.ofMillis(200);

  private SandboxTrial() {}

  static void record(Path cache, Path log) throws IOException, InterruptedException {
    try (ScratchFolder scratch = ScratchFolder.create();
        TemporalServer temporal = TemporalServer.start(scratch.path(), List.of())) {
      Connection connection = Connection.local(temporal.target());
      BlobSettings blobs = StoreSettings.from(Map.of(), scratch.path()).blobs();
      Process worker =
          SandboxProcess.child(connection, blobs, Map.of(), List.of("-XX:AOTCacheOutput=" + cache))
              .start(ProcessBuilder.Redirect.appendTo(log.toFile()));
      WorkflowClient client = Temporal.client(connection);
      try {
        while (worker.isAlive() && Pollers.of(client, Queues.SANDBOX).isEmpty()) {
          Thread.sleep(POLL);
        }
      } finally {
        worker.destroy();
        client.getWorkflowServiceStubs().shutdownNow();
      }
      worker.waitFor();
    }
  }
}
