package dev.patchwright.cli.process;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What has been started, and must be stopped. Several threads may add to it. */
public final class Parts implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Parts.class);

  /** Starts something, and adds each piece as soon as it runs. */
  public interface Assembly<T> {
    T start(Parts parts) throws IOException, InterruptedException;
  }

  private final Deque<AutoCloseable> running = new ConcurrentLinkedDeque<>();
  private final boolean sideBySide;
  private volatile boolean closed;

  private Parts(boolean sideBySide) {
    this.sideBySide = sideBySide;
  }

  /** The last to start is the first to stop. */
  public static Parts inOrder() {
    return new Parts(false);
  }

  /** They stop at the same time, so their waits don't add up. */
  public static Parts sideBySide() {
    return new Parts(true);
  }

  public <T extends AutoCloseable> T add(T part) {
    onClose(part);
    return part;
  }

  /** What comes too late is stopped at once, and so is the start that it belongs to. */
  public void onClose(AutoCloseable step) {
    running.push(step);
    if (closed) {
      close();
      throw new CancellationException("Patchwright is stopping.");
    }
  }

  /** Where the assembly fails, what it had started is stopped again. */
  public <T> T assemble(Assembly<T> assembly) throws IOException, InterruptedException {
    try {
      return assembly.start(this);
    } catch (IOException | InterruptedException | RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    // An interrupt asks for this very stop, and must not cut its waits short.
    boolean interrupted = Thread.interrupted();
    List<Thread> stopping = new ArrayList<>();
    while (!running.isEmpty()) {
      AutoCloseable part = running.pop();
      if (sideBySide) {
        stopping.add(Thread.ofPlatform().name("stop").start(() -> stop(part)));
      } else {
        stop(part);
      }
    }
    stopping.forEach(Uninterruptibles::joinUninterruptibly);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static void stop(AutoCloseable part) {
    try {
      part.close();
    } catch (Exception e) {
      LOG.warn("A part did not stop cleanly", e);
    }
  }
}
