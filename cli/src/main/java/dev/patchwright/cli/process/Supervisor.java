package dev.patchwright.cli.process;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a child process running until it is closed, and starts it again whenever it dies. */
public final class Supervisor implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);

  /** Short enough for two children, stopped one after the other, to fit into ten seconds. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);

  /** A child that lasts this long has recovered, and the back-off starts afresh. */
  private static final Duration STEADY = Duration.ofSeconds(30);

  private final Child child;
  private final ChildLog log;
  private final PidFile pidFile;
  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile Process process;
  private volatile boolean hasDied;

  private Supervisor(Child child, Path dataDir) throws IOException {
    this.child = child;
    this.log = new ChildLog(dataDir.resolve("logs", child.name() + ".log"));
    this.pidFile = PidFile.of(child.name(), dataDir);
    this.process = launch(child, log, pidFile);
  }

  /**
   * Ends the child of this name that a killed parent left behind, and starts a new one. The caller
   * must hold the {@link DataDirectory}, or the "orphan" could be a running server's.
   */
  public static Supervisor start(Child child, Path dataDir) throws IOException {
    endOrphan(child.name(), dataDir);
    Supervisor supervisor = new Supervisor(child, dataDir);
    Thread.ofPlatform().daemon().name("supervise-" + child.name()).start(supervisor::watch);
    return supervisor;
  }

  /** The first half of {@link #start}, for a caller that needs what the orphan holds. */
  public static void endOrphan(String name, Path dataDir) throws IOException {
    PidFile.of(name, dataDir)
        .survivor()
        .ifPresent(orphan -> ProcessTree.end(orphan, Duration.ZERO));
  }

  public long pid() {
    return process.pid();
  }

  /** Whether any run of the child has ended by itself. */
  public boolean hasDied() {
    return hasDied;
  }

  public ChildLog log() {
    return log;
  }

  @Override
  public synchronized void close() {
    if (closed.getCount() == 0) {
      return;
    }
    closed.countDown();
    ProcessTree.end(process.toHandle(), GRACE);
    try {
      pidFile.forget();
    } catch (IOException e) {
      LOG.warn("Could not remove the pid file of {}: {}", child.name(), e.toString());
    }
  }

  private void watch() {
    try {
      Duration pause = FIRST_PAUSE;
      while (true) {
        if (awaitDeath().compareTo(STEADY) > 0) {
          pause = FIRST_PAUSE;
        }
        hasDied = true;
        if (closed.await(pause.toMillis(), TimeUnit.MILLISECONDS)) {
          return;
        }
        restart();
        pause = Comparators.min(pause.multipliedBy(2), LONGEST_PAUSE);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** How long the child lived. */
  private Duration awaitDeath() throws InterruptedException {
    Stopwatch life = Stopwatch.createStarted();
    do {
      try {
        log.rotateIfLarge();
      } catch (IOException e) {
        LOG.warn("Could not rotate {}: {}", log.file(), e.toString());
      }
    } while (!process.waitFor(STEADY));
    return life.elapsed();
  }

  private synchronized void restart() {
    if (closed.getCount() == 0) {
      return;
    }
    LOG.warn(
        "{} ended with status {}; starting it again. See {}",
        child.name(),
        process.exitValue(),
        log.file());
    try {
      process = launch(child, log, pidFile);
    } catch (IOException e) {
      LOG.error("Could not start {} again: {}", child.name(), e.toString());
    }
  }

  private static Process launch(Child child, ChildLog log, PidFile pidFile) throws IOException {
    Process started = child.start(log.beginRun());
    try {
      pidFile.remember(started.toHandle());
    } catch (IOException e) {
      started.destroyForcibly();
      throw e;
    }
    return started;
  }
}
