package dev.patchwright.bench.server;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Times;
import dev.patchwright.cli.client.Form;
import dev.patchwright.core.page.Page;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Healthy pushed checks: one at a time, and as many as the machine takes. */
public final class CheckTimes {
  private final Occasion occasion;
  private final Up up;
  private final Calls calls;
  private final AtomicLong seeds;

  private CheckTimes(Occasion occasion, Up up) {
    this.occasion = occasion;
    this.up = up;
    this.calls = new Calls(up.api);
    this.seeds = new AtomicLong(occasion.seed());
  }

  public static List<Figure> measure(Occasion occasion, Up up) {
    CheckTimes checks = new CheckTimes(occasion, up);
    return List.of(checks.sustained(), checks.single(), checks.large(), checks.growth());
  }

  private Figure sustained() {
    List<String> sources = calls.addBoards(Calls.AT_ONCE, _ -> Boards.URL, null);
    int each = occasion.size(40, 2);
    Times rounds = new Times(Stream.generate(() -> round(sources, each)).limit(2).toList());
    return Figure.of(
            "Healthy checks sustained, %d callers".formatted(sources.size()),
            sources.size() * each * 1000 / rounds.warm().median(),
            Figure.Unit.PER_SECOND)
        .aiming(Figure.Bound.AT_LEAST, 25);
  }

  private Figure single() {
    int tries = occasion.size(100, 4);
    Times checks =
        checkInTurn(
            calls.addBoards(1, _ -> Boards.URL, null).getFirst(), changedPages(tries, Boards.ROWS));
    try (EmptyCheck empty = new EmptyCheck(up.temporal())) {
      return Figure.millis("A healthy pushed check, 12 rows", checks.warm().median())
          .beside("an empty workflow", Times.of(2 * tries, _ -> empty.run()).warm().median())
          .aiming(Figure.Bound.TIMES_AS_MUCH, 2);
    }
  }

  private Figure large() {
    Page page = Boards.large(occasion.seed()).before().page();
    String source = calls.add(page, Boards.SCRAPER, new Form());
    Times checks =
        Times.of(occasion.size(20, 2), _ -> calls.checkHealthy(source, Case.unseen(page)));
    return Figure.millis("A healthy pushed check, 200 rows in 300 KB", checks.warm().median());
  }

  private Figure growth() {
    int many = occasion.size(5_000, 120);
    return Figure.millis("A healthy pushed check, %,d rows".formatted(many), ofRows(many))
        .beside(many / 10 + " rows", ofRows(many / 10))
        .aiming(Figure.Bound.TIMES_AS_MUCH, 12);
  }

  private double ofRows(int rows) {
    List<Page> pages = changedPages(occasion.size(6, 2) + 1, rows);
    String source = calls.add(pages.getFirst(), Boards.SCRAPER, new Form());
    return checkInTurn(source, pages.subList(1, pages.size())).warm().median();
  }

  /** Milliseconds for all sources side by side, with their pages made beforehand. */
  private double round(List<String> sources, int each) {
    Map<String, List<Page>> pages = Maps.toMap(sources, _ -> changedPages(each, Boards.ROWS));
    return Times.of(() -> {
      var _ =
          sources.stream()
              .gather(
                  Gatherers.mapConcurrent(
                      Calls.AT_ONCE,
                      source -> checkInTurn(source, requireNonNull(pages.get(source)))))
              .toList();
    });
  }

  private List<Page> changedPages(int count, int rows) {
    return Stream.generate(
            () -> Page.of(Boards.URL, Instant.now(), Boards.healthy(seeds.incrementAndGet(), rows)))
        .limit(count)
        .toList();
  }

  private Times checkInTurn(String source, List<Page> pages) {
    return Times.of(pages.size(), i -> calls.checkHealthy(source, pages.get(i)));
  }
}
