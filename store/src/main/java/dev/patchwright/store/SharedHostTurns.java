package dev.patchwright.store;

import dev.patchwright.core.fetch.HostLine;
import dev.patchwright.core.fetch.HostTurns;
import java.time.Duration;

/** Turns that hold across all workers, and across their restarts. */
public final class SharedHostTurns implements HostTurns {
  private final Store store;

  public SharedHostTurns(Store store) {
    this.store = store;
  }

  @Override
  public Turn take(String host, Duration gap, Duration patience) {
    return store.change(change -> {
      HostLine.Served served = lineOf(change, host).take(change.now(), gap, patience);
      change.put(Tables.HOST_LINES, served.line());
      return served.turn();
    });
  }

  @Override
  public void hold(String host, Duration pause) {
    store.run(change ->
        change.put(Tables.HOST_LINES, lineOf(change, host).heldUntil(change.now().plus(pause))));
  }

  private static HostLine lineOf(Change change, String host) {
    return change.find(Tables.HOST_LINES, host).orElseGet(() -> HostLine.empty(host));
  }
}
