package dev.patchwright.workflows.client;

import dev.patchwright.core.Refusal;
import io.temporal.worker.WorkerFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The life of a process that does nothing but work on Temporal's queues, and has no open port. */
public final class WorkerProcess {
  /** Leaves time for the rest before a SIGKILL, which follows SIGTERM after ten seconds. */
  public static final Duration DRAIN = Duration.ofSeconds(6);

  private static final Logger LOG = LoggerFactory.getLogger(WorkerProcess.class);
  private static final String PULSE_FILE = "PATCHWRIGHT_PULSE_FILE";
  private static final Duration PULSE = Duration.ofSeconds(10);

  private WorkerProcess() {}

  /** Works until the process is signalled. {@code afterDrain} frees what the activities use. */
  public static void run(WorkerFactory workers, Runnable afterDrain) throws InterruptedException {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              drain(workers, DRAIN);
              afterDrain.run();
            }));
    Namespace namespace = new Namespace(workers.getWorkflowClient());
    namespace.await();
    workers.start();
    String pulse = System.getenv().getOrDefault(PULSE_FILE, "");
    while (!pulse.isEmpty()) {
      beat(namespace, Path.of(pulse));
      Thread.sleep(PULSE);
    }
    Thread.currentThread().join();
  }

  /** Takes no more work, and gives what is under way a while. Temporal hands the rest to others. */
  public static void drain(WorkerFactory workers, Duration limit) {
    workers.shutdown();
    workers.awaitTermination(limit.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** The file's age tells a health check how long ago Temporal last answered. */
  private static void beat(Namespace namespace, Path file) throws InterruptedException {
    try {
      namespace.await();
      Files.writeString(file, Instant.now() + "\n");
    } catch (IOException | Refusal e) {
      LOG.warn("No pulse was written to {}: {}", file, e.toString());
    }
  }
}
