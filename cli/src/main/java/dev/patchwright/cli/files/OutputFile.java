package dev.patchwright.cli.files;

import dev.patchwright.core.Ids;
import dev.patchwright.core.blob.Blob;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file whole or not at all: it may be the only copy of someone's parser. */
public final class OutputFile {
  private OutputFile() {}

  public static void write(Path file, String content) {
    write(file, Blob.of(content));
  }

  public static void write(Path file, Blob content) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        Files.write(file, content.toByteArray());
      } else {
        replace(Files.exists(file) ? file.toRealPath() : file, content);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "%s can't be written (%s). Check that its folder exists and is yours.".formatted(file, e),
          e);
    }
  }

  private static void replace(Path file, Blob content) throws IOException {
    Path partial = file.resolveSibling(".%s.%s".formatted(file.getFileName(), Ids.next()));
    try {
      Files.write(partial, content.toByteArray());
      if (Files.exists(file)) {
        Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
