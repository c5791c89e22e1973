package dev.patchwright.bench.server;

import com.google.common.base.Verify;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Laps;
import dev.patchwright.cli.client.Form;
import dev.patchwright.cli.client.Route;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Row;
import java.util.List;

/** What an operator does besides checking, on a small page and a large one. */
public final class ActionTimes {
  private final Up up;
  private final Calls calls;
  private final Laps laps;

  private record Judged(Verdict verdict) {}

  private record Opened(String id) {}

  private ActionTimes(Up up, Laps laps) {
    this.up = up;
    this.calls = new Calls(up.api);
    this.laps = laps;
  }

  /** A call that is refused stops the measurement. */
  public static List<Figure> measure(Occasion occasion, Up up) {
    return BothSizes.play(
        occasion,
        (board, laps) -> {
          ActionTimes actions = new ActionTimes(up, laps);
          actions.withoutSource(board.before());
          Calls.Card card = actions.calls.awaitRightCard(board);
          actions.onRepair(card.repair(), board.after().rows());
          actions.onSource(card.source());
        });
  }

  private void withoutSource(Snapshot board) {
    List<Row> two = board.rows().subList(0, 2);
    laps.time(
        "API: learn from two rows",
        () -> calls.learn(new Snapshot(Case.unseen(board.page()), two)));
    Form form =
        Calls.with(new Form(), Case.unseen(board.page()))
            .file("parser", Boards.SCRAPER.blob())
            .file("examples", Calls.asFile(two));
    Judged judged =
        laps.time("API: verify", () -> up.api.post(Route.to("verify"), form, Judged.class));
    Verify.verify(judged.verdict() != Verdict.REFUTED, "The right parser was refuted.");
  }

  private void onRepair(String first, List<Row> right) {
    laps.time(
        "API: a repair's bundle", () -> up.api.download(Route.to("repairs", first, "bundle.zip")));
    String repair =
        laps.time(
            "API: replay, to the new card",
            () -> {
              String id =
                  up.api.post(Route.to("repairs", first, "replay"), new Form(), Opened.class).id();
              calls.requireCard(id, right);
              return id;
            });
    Calls.Settled.Patch found =
        laps.time(
            "API: three examples, to the new card",
            () -> {
              calls.post(
                  Route.to("repairs", repair, "examples"),
                  new Form().file("examples", Calls.asFile(right.subList(0, 3))));
              return calls.requireCard(repair, right);
            });
    Calls.Settled.Patch own =
        laps.time(
            "API: a person's patch, to its card",
            () -> {
              calls.post(
                  Route.to("repairs", repair, "patch"),
                  new Form().file("parser", Blob.of(found.parser().source() + "// Read.\n")));
              return calls.requireCard(repair, right);
            });
    Verify.verify(!own.sha256().equals(found.sha256()), "The person's patch was not proven.");
    laps.time(
        "API: approve",
        () ->
            calls.post(
                Route.to("repairs", repair, "approve"), new Form().text("sha256", own.sha256())));
  }

  private void onSource(String source) {
    laps.time("API: records", () -> up.api.download(Route.to("sources", source, "records")));
    laps.time("API: the feed", () -> up.api.download(Route.to("sources", source, "changes")));
    laps.time("Command: `records`", () -> up.command("records", source, "--format=csv"));
    laps.time("Command: `sources`, for one", () -> up.command("sources", source));
    laps.time(
        "API: roll back", () -> calls.post(Route.to("sources", source, "rollback"), new Form()));
    laps.time("API: delete", () -> calls.post(Route.to("sources", source, "delete"), new Form()));
  }
}
