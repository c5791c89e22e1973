package dev.patchwright.bench;

import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Figure;
import dev.patchwright.bench.report.Times;
import dev.patchwright.core.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The commands that work on files, from the launcher's start to its end. */
final class OneShots {
  private OneShots() {}

  static List<Figure> measure(Occasion occasion) throws IOException {
    Case large = Boards.large(occasion.seed());
    Path folder = occasion.newFolder("files");
    Files.writeString(folder.resolve("parser.js"), Boards.SCRAPER.source());
    Files.write(folder.resolve("before.html"), large.before().page().body().toByteArray());
    Files.write(folder.resolve("after.html"), large.after().page().body().toByteArray());
    Files.writeString(folder.resolve("two.json"), Json.write(large.before().rows().subList(0, 2)));
    return List.of(
        time(occasion, folder, "run --parser parser.js --page before.html").atMost(1_500),
        time(occasion, folder, "repair --parser parser.js --before before.html --after after.html")
            .atMost(3_000),
        time(occasion, folder, "learn --page before.html --examples two.json"),
        time(occasion, folder, "verify --parser parser.js --page before.html --examples two.json"));
  }

  /** A command that fails, or proves nothing, has an exit code that stops the measurement. */
  private static Figure time(Occasion occasion, Path folder, String command) {
    String[] words = (command + " --url " + Boards.URL).split(" ", -1);
    ProcessBuilder launcher = occasion.launcher(words).directory(folder.toFile());
    return Figure.millis(
        "One-shot `%s`, 200 rows in 300 KB".formatted(words[0]),
        Times.of(occasion.size(3, 1), _ -> occasion.output(launcher)).median());
  }
}
