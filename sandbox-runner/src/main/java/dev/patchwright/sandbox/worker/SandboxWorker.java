package dev.patchwright.sandbox.worker;

import dev.patchwright.core.Refusal;
import dev.patchwright.sandbox.pool.CellPool;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.store.blob.BlobStore;
import dev.patchwright.workflows.Heartbeats;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Temporal;
import dev.patchwright.workflows.client.WorkerProcess;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The process that runs parsers. It is given Temporal and the blobs, and nothing else. */
public final class SandboxWorker {
  public static final String CELLS = "PATCHWRIGHT_CELLS";
  private static final int MOST_CELLS_UNASKED = 4;
  private static final Pattern CREDENTIAL =
      Pattern.compile("(GEMINI|GOOGLE|OPENAI|SLACK|PATCHWRIGHT)_(.*_)?(KEY|TOKEN|SECRET)(_.*)?");

  private SandboxWorker() {}

  public static void main(String[] arguments) throws InterruptedException {
    run(System.getenv());
  }

  /** Works until the process is signalled. */
  public static void run(Map<String, String> environment) throws InterruptedException {
    refuseCredentials(environment);
    Connection connection = Connection.from(environment);
    BlobStore blobs =
        BlobSettings.named(environment)
            .orElseThrow(() ->
                Refusal.badInput(
                    "The sandbox worker has no blobs. Set %s to those that the other roles use."
                        .formatted(BlobSettings.VARIABLE)))
            .open();
    int cells = cells(environment);
    CellPool pool = CellPool.start(cells);
    WorkerFactory workers =
        WorkerFactory.newInstance(
            Temporal.client(connection),
            WorkerFactoryOptions.newBuilder().setWorkerInterceptors(new Heartbeats()).build());
    // The identity is how `up` and Temporal's Web UI learn which layers protect the cells.
    String identity =
        "sandbox %s: %s"
            .formatted(
                workers.getWorkflowClient().getOptions().getIdentity(),
                String.join(", ", pool.layers()));
    WorkerOptions options =
        WorkerOptions.newBuilder()
            .setIdentity(identity)
            .setMaxConcurrentActivityExecutionSize(2 * cells + 2)
            .build();
    workers
        .newWorker(Queues.SANDBOX, options)
        .registerActivitiesImplementations(new BatchRunner(pool, blobs, pool::kills));
    pool.awaitReady();
    WorkerProcess.run(workers, pool::close);
  }

  private static void refuseCredentials(Map<String, String> environment) {
    List<String> held =
        environment.entrySet().stream()
            .filter(variable -> !variable.getValue().isBlank())
            .map(Map.Entry::getKey)
            .filter(CREDENTIAL.asMatchPredicate())
            .sorted()
            .toList();
    if (!held.isEmpty()) {
      throw Refusal.badInput(
          "The sandbox worker runs untrusted code, so it must hold no credentials. Start it without %s."
              .formatted(String.join(", ", held)));
    }
  }

  public static int cells(Map<String, String> environment) {
    String given = environment.getOrDefault(CELLS, "").strip();
    if (given.isEmpty()) {
      return Math.clamp(Runtime.getRuntime().availableProcessors(), 2, MOST_CELLS_UNASKED);
    }
    if (!given.matches("[1-9]\\d?")) {
      throw Refusal.badInput("%s is \"%s\". Give a number from 1 to 99.".formatted(CELLS, given));
    }
    return Integer.parseInt(given);
  }
}
