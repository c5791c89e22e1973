package dev.patchwright.browser.run;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.function.Supplier;

/** The time that the current step has left. Waiting for a host's turn or a model is not counted. */
final class Deadline {
  private final Stopwatch watch = Stopwatch.createStarted();
  private Duration allowed = Duration.ofMinutes(1);
  private int pauses;

  synchronized void restart(Duration timeout) {
    allowed = watch.elapsed().plus(timeout);
  }

  /** Negative once it has passed. */
  synchronized Duration left() {
    return allowed.minus(watch.elapsed());
  }

  boolean passed() {
    return !left().isPositive();
  }

  /** For Playwright, to which zero would mean for ever. */
  double millis() {
    return Math.max(left().toMillis(), 1_000);
  }

  <T> T excluding(Supplier<T> wait) {
    pause(1);
    try {
      return wait.get();
    } finally {
      pause(-1);
    }
  }

  private synchronized void pause(int change) {
    if (pauses == 0) {
      watch.stop();
    }
    pauses += change;
    if (pauses == 0) {
      watch.start();
    }
  }
}
