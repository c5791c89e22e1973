package dev.patchwright.sandbox.pool;

import dev.patchwright.core.Refusal;
import dev.patchwright.sandbox.cell.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/**
 * Makes the file of loaded classes that lets cells start sooner (JEP 483). {@code patchwright warm}
 * runs this once, with the cells' classpath, which must be all jars. A file older than those is not
 * used.
 */
public final class StartupCache {
  private static final String FILE_PROPERTY = "patchwright.sandbox.cache";

  private StartupCache() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path file =
        file()
            .orElseThrow(
                () -> Refusal.badInput("Name the file to write with -D" + FILE_PROPERTY + "."));
    Path partial = file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid());
    Cell cell = new Cell(CellCommand.unconfined(Limits.DEFAULT, "-XX:AOTCacheOutput=" + partial));
    try {
      cell.awaitReady();
      cell.dismiss();
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      cell.kill();
      Files.deleteIfExists(partial);
    }
  }

  static Optional<Path> file() {
    return Optional.ofNullable(System.getProperty(FILE_PROPERTY))
        .filter(file -> !file.isEmpty())
        .map(file -> Path.of(file).toAbsolutePath());
  }
}
