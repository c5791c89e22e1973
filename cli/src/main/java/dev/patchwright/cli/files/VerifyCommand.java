package dev.patchwright.cli.files;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Reports;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.proof.Verdict;
import dev.patchwright.core.proof.Verification;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.PageCache;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.ui.api.WorkbenchApi;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "verify",
    header = "Prove a parser on a saved page, against records that are known to be right.",
    description =
        "Exits with 0 where it is proven, and with 3 where it is refuted or the evidence is too thin.",
    footer =
        "%nExample:%n  patchwright verify --parser jobs.js --page jobs.html --examples rows.csv --url https://example.com/jobs")
public final class VerifyCommand implements Callable<Integer> {
  @Mixin private ParserOption parser = new ParserOption();

  @Mixin private SavedPage page = new SavedPage();

  @Option(
      names = "--examples",
      required = true,
      paramLabel = "FILE",
      description = "Right records, from this page or an earlier one: CSV, JSON or JSON Lines.")
  private Path examples = Path.of("");

  @Mixin private KeyOption key = new KeyOption();

  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() {
    Blobs blobs = new MemoryBlobs();
    try (Bench bench = Bench.forOneCommand()) {
      List<Row> rows = InputFiles.examples(examples);
      Page saved = page.load();
      PageCache.indexAhead(saved);
      Hash result =
          bench
              .engine(blobs)
              .verifyByExamples(
                  blobs.put(parser.load().blob()),
                  saved.saveTo(blobs),
                  blobs.putJson(rows),
                  Key.chosenOrInferred(key.chosen(), rows));
      Verification verification = blobs.getJson(result, Verification.class);
      reporting.print(
          WorkbenchApi.VerifyReply.of(verification),
          () -> Reports.proof(reporting.terminal(), verification.proof()));
      return verification.proof().verdict() == Verdict.PROVEN ? Exit.DONE : Exit.UNPROVEN;
    }
  }
}
