package dev.patchwright.cli.files;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.records.file.RecordFormat;
import dev.patchwright.core.records.file.RecordWriter;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.engine.locate.LostCharacters;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    header = "Run a parser on a saved page, and print the records.",
    footer =
        "%nExample:%n  patchwright run --parser jobs.js --page jobs.html --url https://example.com/jobs")
public final class RunCommand implements Callable<Integer> {
  @Mixin private ParserOption parser = new ParserOption();

  @Mixin private SavedPage page = new SavedPage();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "json (the default), jsonl or csv.")
  private String format = "json";

  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() {
    RecordFormat chosen = RecordFormat.named(reporting.json() ? "json" : format);
    Terminal terminal = reporting.terminal();
    try (Bench bench = Bench.forOneCommand()) {
      Job job = Job.of(parser.load(), page.load());
      Run run = bench.run(job);
      run.trace().console().forEach(terminal::progress);
      if (run instanceof Run.Failed failed) {
        throw Refusal.unprocessable("%s: %s".formatted(parser.file(), failed.message()));
      }
      LostCharacters.refuse(job.page(), run.rows());
      terminal.data(RecordWriter.write(run.rows(), chosen));
      return Exit.DONE;
    }
  }
}
