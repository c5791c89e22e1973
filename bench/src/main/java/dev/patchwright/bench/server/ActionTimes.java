package dev.patchwright.bench.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Times;
import dev.patchwright.cli.client.Form;
import dev.patchwright.cli.client.Route;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.records.Row;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** What an operator does besides checking, on a small page and a large one. */
public final class ActionTimes {
  private final Occasion occasion;
  private final Up up;
  private final Calls calls;

  private record Proposed(Patch patch) {
    record Patch(String sha256) {}
  }

  private record Judged(Verdict verdict) {}

  private ActionTimes(Occasion occasion, Up up) {
    this.occasion = occasion;
    this.up = up;
    this.calls = new Calls(up.api);
  }

  public static List<Figure> measure(Occasion occasion, Up up) {
    ActionTimes actions = new ActionTimes(occasion, up);
    return Stream.concat(
            actions.on("12 rows", Boards.ofRows(occasion.seed(), 12)),
            actions.on("200 rows in 300 KB", Boards.large(occasion.seed())))
        .toList();
  }

  private Stream<Figure> on(String size, Case board) {
    ListMultimap<String, Double> millis =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (int i = 0; i < occasion.size(3, 1); i++) {
      play(board.unseen(), (action, work) -> millis.put(action, Times.of(work)));
    }
    return Multimaps.asMap(millis).entrySet().stream()
        .map(
            action ->
                Figure.millis(
                    action.getKey() + ", " + size, new Times(action.getValue()).median()));
  }

  /** A call that is refused stops the measurement. */
  private void play(Case board, BiConsumer<String, Runnable> time) {
    Snapshot two =
        new Snapshot(Case.unseen(board.before().page()), board.before().rows().subList(0, 2));
    time.accept(
        "API: learn from two rows",
        () -> {
          var _ = calls.learn(two);
        });
    time.accept("API: verify", () -> verify(Case.unseen(two.page()), two.rows()));
    Calls.Card card =
        calls
            .breakAndAwaitCard(board)
            .orElseThrow(() -> Refusal.unprocessable("The break got no right approval card."));
    Form approval =
        new Form()
            .text(
                "sha256",
                up.api.get(Route.to("repairs", card.repair()), Proposed.class).patch().sha256());
    time.accept(
        "API: approve", () -> post(Route.to("repairs", card.repair(), "approve"), approval));
    time.accept(
        "API: records",
        () -> {
          var _ = up.api.download(Route.to("sources", card.source(), "records"));
        });
    time.accept("Command: `records`", () -> command("records", card.source(), "--format=csv"));
    time.accept(
        "API: roll back", () -> post(Route.to("sources", card.source(), "rollback"), new Form()));
  }

  private void verify(Page page, List<Row> examples) {
    Form form =
        Calls.with(new Form(), page)
            .file("parser", Boards.SCRAPER.blob())
            .file("examples", Blob.of(Json.write(examples)));
    Verdict verdict = up.api.post(Route.to("verify"), form, Judged.class).verdict();
    if (verdict == Verdict.REFUTED) {
      throw Refusal.unprocessable("The right parser was refuted, so its time says nothing.");
    }
  }

  private void post(Route route, Form form) {
    var _ = up.api.post(route, form, JsonNode.class);
  }

  private void command(String... words) {
    ProcessBuilder launcher = occasion.launcher(words);
    launcher
        .environment()
        .putAll(Map.of("PATCHWRIGHT_URL", up.api.address(), "PATCHWRIGHT_TOKEN", up.token));
    var _ = occasion.output(launcher);
  }
}
