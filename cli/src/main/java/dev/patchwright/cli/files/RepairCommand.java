package dev.patchwright.cli.files;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.records.Key;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.workflows.repair.Journal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "repair",
    header =
        "Repair a parser from two saved pages: one that it read rightly, and one that broke it.",
    description =
        "Prints the diagnosis, the diff and the proof. Exits with 3 where no fix can be proven.",
    footer =
        "%nExample:%n  patchwright repair --parser jobs.js --before may.html --after june.html --url https://example.com/jobs --out jobs.js")
public final class RepairCommand implements Callable<Integer> {
  @Option(
      names = "--parser",
      required = true,
      paramLabel = "FILE",
      description = "The parser that broke.")
  private Path parser = Path.of("");

  @Option(
      names = "--before",
      required = true,
      paramLabel = "FILE",
      description = "A page that it reads rightly.")
  private Path before = Path.of("");

  @Option(
      names = "--after",
      required = true,
      paramLabel = "FILE",
      description = "The page that broke it.")
  private Path after = Path.of("");

  @Mixin private PageOrigin origin = new PageOrigin();

  @Option(
      names = "--examples",
      paramLabel = "FILE",
      description = "A few right rows of the page after, for where no record is on both pages.")
  private @Nullable Path examples;

  @Option(
      names = "--key",
      paramLabel = "FIELDS",
      description = "The fields that identify a record, with commas. Default: inferred.")
  private @Nullable String key;

  @Mixin private PatcherOrder patchers = new PatcherOrder();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Gets the proven parser. It is not touched otherwise.")
  private @Nullable Path out;

  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() {
    Terminal terminal = reporting.terminal();
    Blobs blobs = new MemoryBlobs();
    RepairReport report;
    try (Bench bench = Bench.forOneCommand()) {
      FileRepair.Input input =
          new FileRepair.Input(
              InputFiles.parser(parser),
              origin.page(before),
              origin.page(after),
              examples == null ? List.of() : InputFiles.examples(examples),
              key == null ? null : Key.parse(key),
              patchers.chosen());
      report =
          RepairReport.of(
              FileRepair.run(bench, blobs, input, Journal.saying(terminal::progress)), blobs);
    }
    if (reporting.json()) {
      terminal.json(report);
    } else {
      report.print(terminal);
    }
    if (out != null && report.patch() != null) {
      OutputFile.write(out, report.patch().parser().source());
    }
    return report.patch() != null || report.outcome() == Outcome.HEALTHY
        ? Exit.DONE
        : Exit.UNPROVEN;
  }
}
