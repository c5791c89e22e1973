package dev.patchwright.engine.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Observation;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.sandbox.cell.Interpreter;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Plays a check: a real parser on a baseline page, then on another. */
final class Checks {
  private static final Interpreter SANDBOX = new Interpreter();
  private static final Instant MONDAY = Instant.parse("2026-03-09T08:00:00Z");
  static final String URL = "https://shop.example/lamps";

  private Checks() {}

  static Judgement judge(String parser, String before, String after) {
    return judge(parser, List.of(before), after);
  }

  static Judgement judge(String parser, List<String> baselines, String after) {
    List<Snapshot> snapshots =
        baselines.stream()
            .map(html -> Page.of(URL, MONDAY, html))
            .map(page -> new Snapshot(page, run(parser, page).rows()))
            .toList();
    assertThat(snapshots.getFirst().rows()).as("the baseline's rows").isNotEmpty();
    Page page = Page.of(URL, MONDAY.plus(Duration.ofDays(2)), after);
    return Inspector.judge(
        new Observation(
            page,
            run(parser, page),
            Key.infer(snapshots.getFirst().rows()),
            snapshots,
            run(parser, snapshots.getFirst().page()).trace(),
            Set.of()));
  }

  static Run run(String parser, Page page) {
    return SANDBOX.run(List.of(Job.of(new Parser(parser), page))).getFirst();
  }
}
