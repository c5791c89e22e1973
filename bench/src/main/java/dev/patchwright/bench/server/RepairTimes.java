package dev.patchwright.bench.server;

import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.CaseFolder;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Times;
import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** From a broken page, pushed to the API, to its approval card. */
public final class RepairTimes {
  private RepairTimes() {}

  public static List<Figure> measure(Occasion occasion, Up up) throws IOException {
    Calls calls = new Calls(up.api);
    List<Figure> figures = new ArrayList<>();
    int count = occasion.size(24, 2);
    for (String age : List.of("a new server", "one that has made those")) {
      List<Case> boards = Boards.breaks(occasion.seed() + (long) count * figures.size(), count);
      Times times = play(calls, boards);
      figures.add(
          Figure.millis(title("Fauxpost, on " + age, times, boards, "p50"), times.median())
              .atMost(500));
    }
    if (!occasion.cases().isEmpty()) {
      List<Case> cases = new ArrayList<>();
      for (Path folder : occasion.cases()) {
        cases.add(CaseFolder.read(folder));
      }
      Times times = play(calls, cases);
      figures.add(
          Figure.millis(title("the cases", times, cases, "p50"), times.median()).atMost(1_000));
      figures.add(Figure.millis("The same, p95", times.percentile(95)).atMost(3_000));
    }
    return figures;
  }

  private static Times play(Calls calls, List<Case> cases) {
    List<Double> millis =
        cases.stream()
            .map(calls::breakAndAwaitCard)
            .flatMap(Optional::stream)
            .map(Calls.Card::millis)
            .toList();
    if (millis.isEmpty()) {
      throw Refusal.unprocessable("No break got a right approval card.");
    }
    return new Times(millis);
  }

  private static String title(String where, Times times, List<Case> cases, String rank) {
    return "Broken page to approval card, %s (%d right cards in %d breaks), %s"
        .formatted(where, times.millis().size(), cases.size(), rank);
  }
}
