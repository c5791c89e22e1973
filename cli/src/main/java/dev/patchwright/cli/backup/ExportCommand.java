package dev.patchwright.cli.backup;

import dev.patchwright.cli.serve.DataOption;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.backup.Contents;
import dev.patchwright.store.backup.Export;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    header = "Save the whole store in one file, as a backup or to move it.",
    description =
        "It reads the store itself, as it stood at one moment. Servers can go on meanwhile.")
public final class ExportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "Where it goes, such as backup.tar.gz.")
  private Path file = Path.of("");

  @Option(names = "--overwrite", description = "Replace the file if it exists.")
  private boolean overwrite;

  @Mixin private DataOption data = new DataOption();
  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() {
    StoreSettings settings = StoreSettings.from(System.getenv(), data.folder());
    if (!settings.exists()) {
      throw Refusal.notFound(
          "There is no store at %s. Name its folder with --data, or set %s."
              .formatted(settings.documents(), StoreSettings.VARIABLE));
    }
    if (Files.exists(file) && !(overwrite && Files.isRegularFile(file))) {
      throw Refusal.conflict(
          "%s exists. Choose another name, or replace a file with --overwrite.".formatted(file));
    }
    try (Store store = settings.open(InstantSource.system())) {
      Contents contents = Export.to(file, store);
      BackupReport.print(reporting, "Saved", contents);
      return contents.missing().isEmpty() ? Exit.DONE : Exit.FAILED;
    }
  }
}
