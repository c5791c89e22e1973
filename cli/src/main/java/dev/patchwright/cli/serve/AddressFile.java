package dev.patchwright.cli.serve;

import dev.patchwright.cli.files.OutputFile;
import dev.patchwright.core.Json;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Tells the commands where the server on a data folder listens. */
public final class AddressFile {
  private AddressFile() {}

  /** After a crash the file stays, and its port may be a stranger's, who must not get the token. */
  private record Entry(String address, long pid) {}

  /** Closing takes the file away again. */
  public static Closeable write(Path data, String address) {
    String reachable = address.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:");
    OutputFile.write(in(data), Json.write(new Entry(reachable, ProcessHandle.current().pid())));
    return () -> Files.deleteIfExists(in(data));
  }

  public static Optional<String> read(Path data) {
    if (!Files.isRegularFile(in(data))) {
      return Optional.empty();
    }
    try {
      return Optional.of(Json.read(Files.readString(in(data)), Entry.class))
          .filter(entry -> ProcessHandle.of(entry.pid()).isPresent())
          .map(Entry::address);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "%s can't be read (%s). Name the server with --server.".formatted(in(data), e), e);
    }
  }

  private static Path in(Path data) {
    return data.resolve("address.json");
  }
}
