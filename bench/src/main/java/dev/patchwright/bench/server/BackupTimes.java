package dev.patchwright.bench.server;

import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Laps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Saving a running server's store, and restoring it: with a few sources, and with a whole fleet.
 */
public final class BackupTimes {
  private BackupTimes() {}

  public static List<Figure> measure(Occasion occasion, Up up)
      throws IOException, InterruptedException {
    List<Figure> figures = new ArrayList<>();
    try (Up small = Up.atRest(occasion, Map.of())) {
      figures.addAll(measure(occasion, small, occasion.size(10, 2)));
    }
    figures.addAll(measure(occasion, up, occasion.wholeFleet()));
    return figures;
  }

  private static List<Figure> measure(Occasion occasion, Up up, int sources) throws IOException {
    up.growTo(sources);
    Path folder = occasion.newFolder("backup");
    String file = folder.resolve("backup.tar.gz").toString();
    ProcessBuilder restore =
        occasion.launcher("import", file, "--data", folder.resolve("data").toString());
    restore.environment().putAll(occasion.freshStore());
    Laps laps = new Laps("%,d sources".formatted(sources));
    laps.time("Command: `export`", () -> up.command("export", file, "--data", up.data.toString()));
    laps.time("Command: `import`", () -> occasion.output(restore));
    return laps.figures();
  }
}
