package dev.patchwright.cli.process;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/** Ties parts to this process: a signal stops them all, even while they are still starting. */
public final class Foreground {
  private static final Duration UNWIND_WITHIN = Duration.ofSeconds(2);

  /** A second short of when a supervisor would send SIGKILL. */
  private static final Duration STOP_WITHIN = Duration.ofSeconds(9);

  private final Parts parts = Parts.inOrder();
  private final Thread starter = Thread.currentThread();
  private final CountDownLatch settled = new CountDownLatch(1);
  private boolean signalled;

  private Foreground() {}

  public static <T> T start(Parts.Assembly<T> assembly) throws IOException, InterruptedException {
    Foreground foreground = new Foreground();
    Runtime.getRuntime().addShutdownHook(new Thread(foreground::stopInTime));
    try {
      return foreground.parts.assemble(assembly);
    } finally {
      if (foreground.settle()) {
        // The hook ends the process. Going on would only report our own interrupt as a failure.
        Uninterruptibles.joinUninterruptibly(Thread.currentThread());
      }
    }
  }

  /** Returns whether a signal came first. */
  private synchronized boolean settle() {
    settled.countDown();
    return signalled;
  }

  private synchronized void signal() {
    signalled = true;
    if (settled.getCount() > 0) {
      starter.interrupt();
    }
  }

  private void stopInTime() {
    Runnable stop =
        () -> {
          signal();
          parts.close();
          var _ = Uninterruptibles.awaitUninterruptibly(settled, UNWIND_WITHIN);
        };
    Uninterruptibles.joinUninterruptibly(Thread.ofPlatform().name("stop").start(stop), STOP_WITHIN);
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }
}
