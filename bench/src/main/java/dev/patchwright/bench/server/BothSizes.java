package dev.patchwright.bench.server;

import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Laps;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Plays a break three times on a small page, and three times on a large one. */
final class BothSizes {
  private BothSizes() {}

  static List<Figure> play(Occasion occasion, BiConsumer<Case, Laps> play) {
    Laps small = new Laps("12 rows");
    Laps large = new Laps("200 rows in 300 KB");
    for (int i = 0; i < occasion.size(3, 1); i++) {
      play.accept(Boards.ofRows(occasion.seed() + i, Boards.ROWS).unseen(), small);
      play.accept(Boards.large(occasion.seed() + i).unseen(), large);
    }
    return Stream.of(small, large).flatMap(laps -> laps.figures().stream()).toList();
  }
}
