package dev.patchwright.bench.loops;

import com.google.common.io.Resources;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Occasion;
import dev.patchwright.bench.report.Times;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The same parser under Node with the real cheerio, which npm installs below {@code target}. */
final class NodePeer {
  static final String CHEERIO = "1.2.1";
  private static final String SCRIPT = "cheerio-peer.js";

  private final Occasion occasion;
  private final Snapshot page;
  private final Path folder;

  private record Printed(List<Row> rows, List<Double> millis) {}

  NodePeer(Occasion occasion, Snapshot page) throws IOException {
    this.occasion = occasion;
    this.page = page;
    this.folder =
        Files.createDirectories(occasion.root().resolve("bench/target/cheerio-" + CHEERIO));
    if (!Files.exists(folder.resolve("node_modules/.package-lock.json"))) {
      Files.writeString(folder.resolve("package.json"), "{\"engines\": {\"node\": \">=26\"}}");
      var _ =
          run(
              "npm",
              "install",
              "--no-audit",
              "--no-fund",
              "--ignore-scripts",
              "--engine-strict",
              "cheerio@" + CHEERIO);
    }
    Files.write(
        folder.resolve(SCRIPT),
        Resources.toByteArray(Resources.getResource(NodePeer.class, SCRIPT)));
    Files.writeString(folder.resolve("parser.js"), Boards.SCRAPER.source());
    Files.write(folder.resolve("page.html"), page.page().body().toByteArray());
  }

  String version() {
    return run("node", "--version").strip();
  }

  Times inOneProcess(int runs) {
    return new Times(checked(run("node", SCRIPT, Boards.URL, String.valueOf(runs))).millis());
  }

  Times inNewProcesses(int runs) {
    List<String> outputs = new ArrayList<>();
    Times times = Times.of(runs, _ -> outputs.add(run("node", SCRIPT, Boards.URL)));
    outputs.forEach(this::checked);
    return times;
  }

  private Printed checked(String output) {
    Printed printed = Json.read(output, Printed.class);
    if (!Row.sameRecords(printed.rows(), page.rows())) {
      throw Refusal.unprocessable("Node gave wrong records, so its time says nothing.");
    }
    return printed;
  }

  private String run(String... command) {
    return occasion.output(new ProcessBuilder(command).directory(folder.toFile()));
  }
}
