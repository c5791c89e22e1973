package dev.patchwright.sandbox.worker;

import dev.patchwright.sandbox.pool.CellPool;
import dev.patchwright.store.blob.FileBlobs;
import dev.patchwright.workflows.Heartbeats;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Temporal;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * The process that runs parsers. It is given Temporal's address and the blobs, and nothing else.
 */
public final class SandboxWorker {
  private static final Duration DRAIN = Duration.ofSeconds(2);

  private SandboxWorker() {}

  /** The arguments are Temporal's address, the blobs' folder and the number of cells. */
  public static void main(String[] arguments) throws InterruptedException {
    int cells = Integer.parseInt(arguments[2]);
    CellPool pool = CellPool.start(cells);
    WorkerFactory workers =
        WorkerFactory.newInstance(
            Temporal.client(arguments[0]),
            WorkerFactoryOptions.newBuilder().setWorkerInterceptors(new Heartbeats()).build());
    Runtime.getRuntime().addShutdownHook(new Thread(() -> drain(workers, pool)));
    pool.awaitReady();
    // The identity is how `up` and Temporal's Web UI learn which layers protect the cells.
    String identity =
        "sandbox %d: %s".formatted(ProcessHandle.current().pid(), String.join(", ", pool.layers()));
    WorkerOptions options =
        WorkerOptions.newBuilder()
            .setIdentity(identity)
            .setMaxConcurrentActivityExecutionSize(2 * cells + 2)
            .build();
    workers
        .newWorker(Queues.SANDBOX, options)
        .registerActivitiesImplementations(
            new BatchRunner(pool, new FileBlobs(Path.of(arguments[1]))));
    workers.start();
    Thread.currentThread().join();
  }

  private static void drain(WorkerFactory workers, CellPool pool) {
    workers.shutdown();
    workers.awaitTermination(DRAIN.toMillis(), TimeUnit.MILLISECONDS);
    pool.close();
  }
}
