package dev.patchwright.sandbox.cell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.patchwright.core.Json;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.core.sandbox.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Runs jobs under Node with cheerio from npm, which it installs under {@code target} at first use.
 */
final class RealCheerio implements Sandbox {
  private static final String VERSION = "1.2.1";
  private static final Path FOLDER = Path.of("target", "cheerio-" + VERSION).toAbsolutePath();
  private static final String RUNNER =
      """
      const { load } = require('cheerio');
      const results = JSON.parse(fs.readFileSync(0, 'utf8')).map(({ source, html, url }) =>
        new Function(`${source}; return parse;`)()(load(html), { url }));
      console.log(JSON.stringify(results));
      """;

  private record Input(String source, String html, String url) {}

  @Override
  public List<Run> run(List<Job> jobs) {
    List<Input> inputs =
        jobs.stream()
            .map(
                job -> new Input(job.parser().source(), job.page().body().utf8(), job.page().url()))
            .toList();
    try {
      install();
      Row[][] results = Json.read(execute(Json.write(inputs), "node", "-e", RUNNER), Row[][].class);
      return Arrays.stream(results)
          .<Run>map(rows -> new Run.Completed(List.of(rows), Trace.EMPTY))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void install() throws IOException {
    if (!Files.exists(FOLDER.resolve("node_modules/.package-lock.json"))) {
      Files.writeString(
          Files.createDirectories(FOLDER).resolve("package.json"),
          "{\"engines\": {\"node\": \">=26\"}}");
      execute(
          "",
          "npm",
          "install",
          "--loglevel=error",
          "--no-audit",
          "--no-package-lock",
          "--ignore-scripts",
          "--engine-strict",
          "cheerio@" + VERSION);
    }
  }

  private static String execute(String input, String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(FOLDER.toFile());
    builder.environment().put("TZ", "UTC");
    builder.redirectInput(Files.writeString(FOLDER.resolve("input"), input).toFile());
    builder.redirectError(FOLDER.resolve("errors").toFile());
    Process process;
    try {
      process = builder.start();
    } catch (IOException missing) {
      return abort("Comparing with cheerio needs " + command[0] + " on the PATH");
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue())
        .as(Files.readString(FOLDER.resolve("errors")))
        .isZero();
    return output;
  }
}
