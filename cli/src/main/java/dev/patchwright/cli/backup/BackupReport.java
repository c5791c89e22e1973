package dev.patchwright.cli.backup;

import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.store.Tables;
import dev.patchwright.store.backup.Contents;
import dev.patchwright.store.blob.BlobSettings;
import java.time.temporal.ChronoUnit;

/** Tells what a backup holds. */
final class BackupReport {
  private BackupReport() {}

  static void print(Reporting reporting, String opening, Contents contents) {
    Terminal terminal = reporting.terminal();
    if (reporting.json()) {
      terminal.json(contents);
    } else {
      terminal.line(
          "%s the store as of %s. Sources: %d, repairs: %d, documents in all: %d, blobs: %d."
              .formatted(
                  opening,
                  contents.at().truncatedTo(ChronoUnit.SECONDS),
                  contents.documents().getOrDefault(Tables.SOURCES.name(), 0L),
                  contents.documents().getOrDefault(Tables.REPAIRS.name(), 0L),
                  contents.allDocuments(),
                  contents.blobs()));
    }
    if (!contents.missing().isEmpty()) {
      terminal.progress(
          "Blobs that the exported store lacked: %d, such as %s. Check that %s named its blobs."
              .formatted(
                  contents.missing().size(), contents.missing().getFirst(), BlobSettings.VARIABLE));
    }
  }
}
