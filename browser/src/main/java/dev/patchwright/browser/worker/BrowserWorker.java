package dev.patchwright.browser.worker;

import dev.patchwright.core.Counts;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.workflows.Heartbeats;
import dev.patchwright.workflows.Queues;
import dev.patchwright.workflows.client.Connection;
import dev.patchwright.workflows.client.Temporal;
import dev.patchwright.workflows.client.WorkerProcess;
import io.temporal.client.WorkflowClient;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import java.util.List;
import java.util.Map;

/** The process that drives browsers. It holds the sources' secrets, and needs no model's key. */
public final class BrowserWorker {
  private static final String BROWSERS = "PATCHWRIGHT_BROWSERS";

  private BrowserWorker() {}

  public static void main(String[] arguments) throws InterruptedException {
    try {
      run(System.getenv());
    } catch (Refusal refusal) {
      System.err.println("patchwright: " + refusal.getMessage());
      System.exit(2);
    }
  }

  private static void run(Map<String, String> environment) throws InterruptedException {
    WorkerOptions options =
        WorkerOptions.newBuilder()
            .setMaxConcurrentActivityExecutionSize(Counts.in(environment, BROWSERS, 2, 99))
            .setMaxConcurrentActivityTaskPollers(1)
            .build();
    Blobs blobs =
        BlobSettings.named(environment)
            .orElseThrow(() ->
                Refusal.badInput(
                    "The browser worker has no blobs. Set %s to those that the other roles use."
                        .formatted(BlobSettings.VARIABLE)))
            .open();
    WorkflowClient client = Temporal.client(Connection.from(environment));
    WorkerFactory workers =
        WorkerFactory.newInstance(
            client,
            WorkerFactoryOptions.newBuilder().setWorkerInterceptors(new Heartbeats()).build());
    BrowserRunner runner = new BrowserRunner(client, blobs, environment);
    for (String queue : List.of(Queues.BROWSER, Queues.BROWSER_PRESENCE)) {
      workers.newWorker(queue, options).registerActivitiesImplementations(runner);
    }
    // Playwright's driver closes its browsers once this process is gone, however it goes.
    WorkerProcess.run(workers, () -> {});
  }
}
