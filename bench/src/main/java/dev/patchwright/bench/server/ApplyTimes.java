package dev.patchwright.bench.server;

import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Laps;
import dev.patchwright.core.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A fleet that is kept as files: the commands that bring the server and the folder into line. */
public final class ApplyTimes {
  private ApplyTimes() {}

  public static List<Figure> measure(Occasion occasion, Up up) throws IOException {
    List<Figure> figures = new ArrayList<>();
    for (int sources : List.of(occasion.size(10, 2), occasion.size(100, 4))) {
      String folder = write(occasion.newFolder("fleet"), sources, up.sites).toString();
      Laps laps = new Laps(sources + " sources");
      Sites.awaitTurns();
      laps.time("Command: `apply`, which fetches and adds each", () -> up.command("apply", folder));
      for (int i = 0; i < occasion.size(3, 1); i++) {
        laps.time("Command: `apply` with nothing to change", () -> up.command("apply", folder));
        laps.time("Command: `pull`", () -> up.command("pull", folder));
      }
      figures.addAll(laps.figures());
    }
    return figures;
  }

  private static Path write(Path folder, int sources, Sites sites) throws IOException {
    for (int i = 0; i < sources; i++) {
      String name = "filed-" + Ids.next();
      Files.writeString(folder.resolve(name + ".js"), Boards.SCRAPER.source());
      Files.writeString(
          folder.resolve(name + ".yaml"),
          "url: %s\nevery: 7d\nkey: link\n".formatted(sites.url(i)));
    }
    return folder;
  }
}
