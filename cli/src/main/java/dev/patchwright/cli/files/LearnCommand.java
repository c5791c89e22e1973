package dev.patchwright.cli.files;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.ui.api.WorkbenchApi;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "learn",
    header = "Write a parser from a saved page and a few example rows.",
    description =
        "Two or three rows of a list are enough: the parser reads the whole list. One row means a page about one thing.",
    footer =
        "%nExample:%n  patchwright learn --page jobs.html --examples rows.csv --url https://example.com/jobs > jobs.js")
public final class LearnCommand implements Callable<Integer> {
  @Mixin private SavedPage page = new SavedPage();

  @Option(
      names = "--examples",
      required = true,
      paramLabel = "FILE",
      description = "Rows that are on the page: CSV with a header, JSON or JSON Lines.")
  private Path examples = Path.of("");

  @Option(names = "--many", description = "The one example is a row of a list.")
  private boolean many;

  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() {
    Terminal terminal = reporting.terminal();
    Blobs blobs = new MemoryBlobs();
    try (Bench bench = Bench.forOneCommand()) {
      Hash result =
          bench
              .engine(blobs)
              .learn(page.load().saveTo(blobs), blobs.putJson(InputFiles.examples(examples)), many);
      Learning.Learned learned = blobs.getJson(result, Learning.class).orRefuse();
      if (reporting.json()) {
        terminal.json(new WorkbenchApi.LearnReply(learned.parser(), learned.records()));
      } else {
        terminal.data(learned.parser().source());
        terminal.progress(
            "Records that it reads from this page: %d.".formatted(learned.records().size()));
      }
      return Exit.DONE;
    }
  }
}
