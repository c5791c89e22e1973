package dev.patchwright.activities.notice;

import java.time.Duration;

/** What came of sending one event. */
public sealed interface Receipt {
  /** The next one waits for the pause. */
  record Sent(Duration pause) implements Receipt {
    static final Sent AT_ONCE = new Sent(Duration.ZERO);
  }

  /** Worth another try, no sooner than the receiver has asked. */
  record Failed(String why, Duration retryAfter) implements Receipt {
    Failed(String why) {
      this(why, Duration.ZERO);
    }
  }

  /** The receiver will never take this event, so it must not hold up the later ones. */
  record Refused(String why) implements Receipt {}
}
