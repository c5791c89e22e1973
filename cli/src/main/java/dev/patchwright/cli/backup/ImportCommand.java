package dev.patchwright.cli.backup;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import dev.patchwright.cli.process.DataDirectory;
import dev.patchwright.cli.serve.DataOption;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.backup.Contents;
import dev.patchwright.store.backup.Import;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    header = "Fill an empty store from a file that `export` wrote.",
    description =
        "Start the servers afterwards. Open repairs and schedules go on, on a fresh Temporal.")
public final class ImportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The backup.")
  private Path file = Path.of("");

  @Option(names = "--check", description = "Only see whether the file is whole.")
  private boolean check;

  @Mixin private DataOption data = new DataOption();
  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() throws IOException {
    if (check) {
      BackupReport.print(reporting, "The backup is whole, and holds", Import.check(file));
      return Exit.DONE;
    }
    StoreSettings settings = StoreSettings.from(System.getenv(), data.folder());
    try (Closer held = Closer.create()) {
      Contents contents =
          Import.from(
              file,
              () -> {
                if (settings.documents() instanceof StoreSettings.Sqlite(Path database)) {
                  held.register(
                      DataDirectory.lock(requireNonNull(database.toAbsolutePath().getParent()))
                          ::close);
                }
                return settings.openAsItIs(InstantSource.system());
              });
      BackupReport.print(reporting, "Imported", contents);
    }
    return Exit.DONE;
  }
}
