package dev.patchwright.bench.server;

import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Laps;
import dev.patchwright.cli.client.Form;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import java.util.List;

/** A scraper that runs elsewhere, and posts each page with the rows that it read. */
public final class OutsideJobTimes {
  private OutsideJobTimes() {}

  public static List<Figure> measure(Occasion occasion, Up up) {
    Calls calls = new Calls(up.api);
    return BothSizes.play(occasion, (board, laps) -> play(calls, board, laps));
  }

  private static void play(Calls calls, Case board, Laps laps) {
    Page page = board.before().page();
    List<Row> rows = board.before().rows();
    String job =
        laps.time(
            "An outside job: adding it", () -> calls.add(posted(page, rows).text("key", "link")));
    laps.time(
        "An outside job: a healthy check",
        () -> calls.checkHealthy(job, posted(Case.unseen(page), rows)));
    laps.time(
        "An outside job: from no rows to the card",
        () ->
            calls.requireCard(
                calls.check(job, posted(board.after().page(), List.of())).requireRepair(),
                board.after().rows()));
  }

  private static Form posted(Page page, List<Row> rows) {
    return Calls.with(new Form(), page).file("rows", Calls.asFile(rows));
  }
}
