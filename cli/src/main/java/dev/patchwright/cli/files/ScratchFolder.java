package dev.patchwright.cli.files;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder, for its owner only, that goes when a command ends. */
public record ScratchFolder(Path path) implements AutoCloseable {
  public static ScratchFolder create() {
    try {
      return new ScratchFolder(Files.createTempDirectory("patchwright"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
