package dev.patchwright.activities.fetch;

import dev.patchwright.core.fetch.Fetch;
import java.time.Duration;

/** Ends a fetch early, from any depth, with its result. */
final class Halt extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Fetch result;

  Halt(Fetch result) {
    super(null, null, false, false);
    this.result = result;
  }

  static Halt refused(String reason) {
    return new Halt(new Fetch.Refused(reason));
  }

  static Halt unreachable(String reason) {
    return new Halt(new Fetch.Unreachable(reason, null));
  }

  static Halt interrupted() {
    Thread.currentThread().interrupt();
    return new Halt(new Fetch.Later(Duration.ofSeconds(1)));
  }

  Fetch result() {
    return result;
  }
}
