package dev.patchwright.bench.server;

import com.google.common.math.Quantiles;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** How long {@code up} takes, what it holds at rest, and its first repair. */
public final class Starting {
  private record Start(double millis, double megabytes, double firstCard) {}

  private Starting() {}

  public static List<Figure> measure(Occasion occasion) throws IOException, InterruptedException {
    List<Start> starts = new ArrayList<>();
    for (int i = 0; i < occasion.size(5, 1); i++) {
      try (Up up = Up.atRest(occasion, Map.of())) {
        starts.add(
            new Start(
                up.millisToHealthy,
                up.megabytes(),
                new Calls(up.api)
                    .awaitRightCard(Boards.ofRows(occasion.seed() + i, Boards.ROWS))
                    .millis()));
      }
    }
    return List.of(
        Figure.millis("`up` to healthy, on an empty folder", median(starts, Start::millis))
            .atMost(5_000),
        Figure.of(
                "Memory of all processes at rest",
                median(starts, Start::megabytes),
                Figure.Unit.MEGABYTES)
            .atMost(900),
        Figure.millis(
            "Broken page to approval card, the first after `up`",
            median(starts, Start::firstCard)));
  }

  private static double median(List<Start> starts, Function<Start, Double> part) {
    return Quantiles.median().compute(starts.stream().map(part).toList());
  }
}
