package dev.patchwright.browser.run;

import java.time.Duration;
import java.util.List;

/**
 * Kills a browser that is well past its step's deadline. Some of Playwright's calls have no
 * timeout, and never return from a page whose script is in an endless loop.
 */
final class Watchdog implements AutoCloseable {
  private static final Duration TICK = Duration.ofMillis(250);

  private final Thread thread;
  private volatile boolean fired;

  Watchdog(ProcessHandle browser, Deadline deadline, Duration grace) {
    thread = Thread.ofVirtual().name("watchdog").start(() -> watch(browser, deadline, grace));
  }

  boolean fired() {
    return fired;
  }

  private void watch(ProcessHandle browser, Deadline deadline, Duration grace) {
    try {
      while (deadline.left().plus(grace).isPositive()) {
        Thread.sleep(TICK);
      }
      fired = true;
      List<ProcessHandle> children = browser.descendants().toList();
      browser.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    } catch (InterruptedException _) {
      // The run has ended.
    }
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}
