package dev.patchwright.ui.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.patchwright.core.source.Health;
import dev.patchwright.core.source.Source;
import dev.patchwright.ui.History;
import dev.patchwright.ui.Office;
import dev.patchwright.ui.Visitor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Measures the pages at 1,000 sources, each with a chart of 30 checks; every fifth has had a
 * repair.
 */
public final class PageTimes {
  private static final int SOURCES = 1_000;
  private static final int RUNS = 50;

  private PageTimes() {}

  public static void main(String[] arguments) throws Exception {
    Path folder = Files.createTempDirectory("patchwright-pages");
    try (Office office = new Office(folder)) {
      String repair = fill(office);
      Visitor browser = new Visitor(office.serve(Office.TOKEN)).signedIn(Office.TOKEN);
      for (String path :
          List.of(
              "/", "/?q=shop-77", "/repairs", "/smells", "/sources/shop-0", "/repairs/" + repair)) {
        long[] millis =
            LongStream.range(0, 2 * RUNS)
                .map(_ -> time(browser, path))
                .skip(RUNS)
                .sorted()
                .toArray();
        System.out.printf(
            "%-28s median %3d ms, 95th percentile %3d ms%n",
            path, millis[RUNS / 2], millis[RUNS * 95 / 100]);
      }
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private static String fill(Office office) {
    History history = new History(office.store);
    for (int i = 0; i < SOURCES; i++) {
      String name = "shop-" + i;
      history.add(name, "https://host%d.example/catalogue/%d".formatted(i % 300, i));
      office.store.run(change -> change.put(withFullChart(change.source(name))));
      if (i % 5 == 0) {
        history.breaks(name, ".item-" + i % 40, "0.01");
      }
      if (i % 25 != 0) {
        history.recovers(name);
      }
    }
    return office.store.source("shop-0").openRepair();
  }

  private static Source withFullChart(Source source) {
    Health health = source.health();
    return source.with(
        new Health(
            health.outcome(),
            health.reason(),
            health.at(),
            null,
            0,
            Collections.nCopies(30, 12),
            false));
  }

  private static long time(Visitor browser, String path) {
    Stopwatch watch = Stopwatch.createStarted();
    assertThat(browser.get(path).statusCode()).isEqualTo(200);
    return watch.elapsed().toMillis();
  }
}
