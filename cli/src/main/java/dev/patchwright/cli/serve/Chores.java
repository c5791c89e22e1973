package dev.patchwright.cli.serve;

import dev.patchwright.activities.Reconciler;
import dev.patchwright.store.Store;
import dev.patchwright.store.retention.Retention;
import dev.patchwright.store.retention.RetentionPolicy;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker's upkeep. Every chore is safe to repeat, and to do on several workers at once. */
final class Chores implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Chores.class);
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(10);
  private static final long USUAL_HEAP_BYTES = 200L << 20;

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

  Chores(Backends backends, RetentionPolicy retention) {
    Store store = backends.store();
    Reconciler reconciler = new Reconciler(store, backends.client());
    // Often, since any instance may die between a commit and the start of its workflow.
    every(Duration.ofSeconds(30), "Starting repairs", reconciler::startWorking);
    every(Duration.ofSeconds(30), "Catching up with the log", reconciler::catchUp);
    every(Duration.ofDays(1), "Setting schedules", reconciler::setSchedules);
    every(Duration.ofMinutes(10), "Clearing up", new Retention(store, retention)::runIfDue);
    every(Duration.ofDays(1), "Resuming waiting repairs", reconciler::resumeWaiting);
    every(Duration.ofSeconds(30), "Handing back memory", Chores::handBackMemory);
  }

  /** Left alone, the serial collector lets pages that were cached fill the heap up to its cap. */
  private static void handBackMemory() {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    if (memory.getHeapMemoryUsage().getUsed() > USUAL_HEAP_BYTES) {
      memory.gc();
    }
  }

  private void every(Duration pause, String name, Runnable chore) {
    threads.execute(() -> {
      try {
        while (!threads.isShutdown()) {
          Thread.sleep(succeeds(name, chore) ? pause : AFTER_FAILURE);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    });
  }

  private boolean succeeds(String name, Runnable chore) {
    try {
      chore.run();
      return true;
    } catch (RuntimeException e) {
      if (!threads.isShutdown()) {
        LOG.warn("{} failed, and will be tried again", name, e);
      }
      return false;
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
