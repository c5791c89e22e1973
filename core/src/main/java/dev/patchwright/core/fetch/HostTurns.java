package dev.patchwright.core.fetch;

import java.time.Duration;

/** Spaces out the requests to each host. Everything that fetches must share one. */
public interface HostTurns {

  /**
   * The answer to {@link #take}.
   *
   * @param after how long until the host's next turn
   * @param taken whether that turn is now the caller's
   */
  record Turn(Duration after, boolean taken) {}

  /**
   * Takes the host's next turn if it comes within {@code patience}. The turn after it is then
   * {@code gap} later.
   */
  Turn take(String host, Duration gap, Duration patience);

  /** Gives out no turn for this long, counted from now. */
  void hold(String host, Duration pause);
}
