package dev.patchwright.browser.worker;

import dev.patchwright.store.blob.FileBlobs;
import dev.patchwright.workflows.Heartbeats;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Temporal;
import io.temporal.client.WorkflowClient;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import java.nio.file.Path;
import java.util.List;

/** The process that drives browsers. It holds the sources' secrets, and none of Patchwright's. */
public final class BrowserWorker {
  private BrowserWorker() {}

  /** The arguments are Temporal's address, the blobs' folder and the most browsers at a time. */
  public static void main(String[] arguments) throws InterruptedException {
    WorkflowClient client = Temporal.client(Connection.local(arguments[0]));
    WorkerFactory workers =
        WorkerFactory.newInstance(
            client,
            WorkerFactoryOptions.newBuilder().setWorkerInterceptors(new Heartbeats()).build());
    BrowserRunner runner =
        new BrowserRunner(client, new FileBlobs(Path.of(arguments[1])), System.getenv());
    WorkerOptions options =
        WorkerOptions.newBuilder()
            .setMaxConcurrentActivityExecutionSize(Integer.parseInt(arguments[2]))
            .setMaxConcurrentActivityTaskPollers(1)
            .build();
    for (String queue : List.of(Queues.BROWSER, Queues.BROWSER_PRESENCE)) {
      workers.newWorker(queue, options).registerActivitiesImplementations(runner);
    }
    workers.start();
    Thread.currentThread().join();
  }
}
