package dev.patchwright.cli.files;

import dev.patchwright.cli.model.OneShotModels;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.engine.locate.PageCache;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.store.bundle.Bundle;
import dev.patchwright.workflows.repair.Journal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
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
  @ArgGroup(multiplicity = "1")
  private Start start = new Start();

  static final class Start {
    @ArgGroup(exclusive = false, multiplicity = "1")
    private SavedPages pages = new SavedPages();

    @Option(
        names = "--bundle",
        required = true,
        paramLabel = "FILE",
        description = "What `bundle` saved of a server's repair, in place of the parser and pages.")
    private @Nullable Path bundle;
  }

  static final class SavedPages {
    @ArgGroup(exclusive = false, multiplicity = "1")
    private ParserOption parser = new ParserOption();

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

    @ArgGroup(exclusive = false, multiplicity = "1")
    private PageOrigin origin = new PageOrigin();

    @ArgGroup(exclusive = false)
    private KeyOption key = new KeyOption();

    FileRepair.Input read(List<Row> examples, List<Patcher> patchers) {
      return new FileRepair.Input(
          parser.load(), origin.page(before), origin.page(after), examples, key.chosen(), patchers);
    }
  }

  @Option(
      names = "--examples",
      paramLabel = "FILE",
      description = "A few right rows of the page after, for where no record is on both pages.")
  private @Nullable Path examples;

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
    try (OneShotModels models = new OneShotModels(patchers.chosen(), System.getenv());
        Bench bench = Bench.forOneCommand()) {
      FileRepair repair = repair(bench, models, blobs, Journal.saying(terminal::progress));
      report = RepairReport.of(repair, blobs, models.cost());
    }
    reporting.print(report, () -> report.print(terminal));
    if (out != null && report.patch() != null) {
      OutputFile.write(out, report.patch().parser().source());
    }
    return report.patch() != null || report.outcome() == Outcome.HEALTHY
        ? Exit.DONE
        : Exit.UNPROVEN;
  }

  private FileRepair repair(Bench bench, OneShotModels models, Blobs blobs, Journal journal) {
    List<Row> rows = examples == null ? List.of() : InputFiles.examples(examples);
    if (start.bundle == null) {
      FileRepair.Input input = start.pages.read(rows, patchers.chosen());
      PageCache.indexAhead(input.after(), input.before());
      return FileRepair.run(bench, models, blobs, input, journal);
    }
    Bundle bundle = InputFiles.bundle(start.bundle, blobs);
    return FileRepair.run(
        bench.engine(blobs),
        models.search(blobs),
        FileRepair.withExamples(bundle.breakage(), rows, blobs),
        patchers.chosenOr(bundle.patchers()),
        journal);
  }
}
