package dev.patchwright.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The file that takes a child's output. The child writes to it directly, and not through a pipe, so
 * its last words are kept even when we are killed.
 */
public final class ChildLog {
  private static final long MOST_BYTES = 10 << 20;

  private final Path file;
  private volatile long runStart;

  ChildLog(Path file) {
    this.file = file;
  }

  public Path file() {
    return file;
  }

  /** What the child has printed since it was last started. */
  public String thisRun() throws IOException {
    try (InputStream in = Channels.newInputStream(FileChannel.open(file).position(runStart))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  ProcessBuilder.Redirect beginRun() throws IOException {
    Files.createDirectories(file.getParent());
    runStart = file.toFile().length();
    return ProcessBuilder.Redirect.appendTo(file.toFile());
  }

  /** Copies and truncates, since the child keeps the file open. */
  void rotateIfLarge() throws IOException {
    if (file.toFile().length() > MOST_BYTES) {
      Files.copy(
          file,
          file.resolveSibling(file.getFileName() + ".1"),
          StandardCopyOption.REPLACE_EXISTING);
      Files.write(file, new byte[0]);
      runStart = 0;
    }
  }
}
