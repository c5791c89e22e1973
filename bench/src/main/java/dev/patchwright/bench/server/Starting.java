package dev.patchwright.bench.server;

import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import java.time.Duration;
import java.util.List;

/** How long {@code up} takes, what it holds at rest, and its first repair. */
public final class Starting {
  private static final Duration SETTLING = Duration.ofSeconds(5);

  private Starting() {}

  /** The server must not have been used yet. */
  public static List<Figure> measure(Occasion occasion, Up up) throws InterruptedException {
    Thread.sleep(SETTLING);
    double resting = up.megabytes();
    Calls.Card first = new Calls(up.api).awaitRightCard(Boards.ofRows(occasion.seed(), 12));
    return List.of(
        Figure.millis("`up` to healthy, on an empty folder", up.millisToHealthy).atMost(5_000),
        Figure.of("Memory of all processes at rest", resting, Figure.Unit.MEGABYTES).atMost(900),
        Figure.millis("Broken page to approval card, the first after `up`", first.millis()));
  }
}
