package dev.patchwright.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.browse.StepFailure;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.History;
import dev.patchwright.ui.Office;
import dev.patchwright.ui.Visitor;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserSectionTest {
  @Test
  void aSourcesPageShowsItsFailedStepWithLogAndScreenshot(@TempDir Path folder) throws Exception {
    try (Office office = new Office(folder)) {
      new History(office.store).add("jobs", "https://jobs.example/");
      Hash picture = office.store.blobs().put(Blob.of("picture"));
      StepFailure failure =
          new StepFailure(2, "Search", "jobs.example", "It said <b>no</b>.", false, picture);
      List<BrowserRun.Line> log = List.of(new BrowserRun.Line(1, 40, "click #menu"));
      for (int run = 1; run <= 3; run++) {
        BrowserRun failed =
            new BrowserRun(
                "run" + run,
                "jobs",
                "check",
                Instant.ofEpochSecond(run),
                log,
                failure,
                List.of(),
                List.of());
        office.store.run(change -> change.put(Tables.BROWSER_RUNS, failed));
      }
      Visitor stranger = new Visitor(office.serve(Office.TOKEN));
      Visitor operator = stranger.signedIn(Office.TOKEN);

      Element section = operator.page("/sources/jobs").expectFirst("#browser");

      assertThat(section.text())
          .contains("Step 2 (Search) failed. It said <b>no</b>.", "click #menu", "3 failed runs");
      assertThat(section.select("img").eachAttr("src"))
          .containsExactly("/browser-runs/run3/screenshot.png");
      assertThat(operator.get("/browser-runs/run3/screenshot.png").body()).isEqualTo("picture");
      assertThat(stranger.get("/browser-runs/run3/screenshot.png").statusCode()).isNotEqualTo(200);
    }
  }
}
