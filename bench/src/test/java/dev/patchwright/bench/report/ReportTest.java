package dev.patchwright.bench.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.bench.report.Figure.Bound;
import dev.patchwright.core.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void aSpeedIsThePeersTimeOverOursAndACostIsOursOverThePeers() {
    Figure run = Figure.millis("A run", 10).beside("Node", 35);
    Report report =
        new Report(
            "Here.",
            List.of(
                run.aiming(Bound.TIMES_AS_FAST, 4),
                run.aiming(Bound.TIMES_AS_MUCH, 2),
                run.atMost(9)),
            List.of("browser: no Chromium"),
            List.of("pages: no answer"));

    assertThat(report.markdown())
        .contains(
            "| A run | 10 ms | Node: 35 ms | 3.5 | 4 times as fast | **missed** |",
            "| 0.3 | at most 2 times | met |",
            "| at most 9 ms | **missed** |",
            "Skipped: browser: no Chromium",
            "Failed: pages: no answer");
    assertThat(Json.write(report)).contains("\"ratio\":3.5", "\"met\":false");
  }
}
