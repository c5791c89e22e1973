package dev.patchwright.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.patchwright.core.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A server's hold on its data directory. The operating system drops the lock with the process, so a
 * crash leaves nothing to clean up.
 */
public final class DataDirectory implements AutoCloseable {
  /** Closing any channel to a file drops all of this process's locks on it, so none opens twice. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel channel;

  private DataDirectory(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** Creates the directory where it is missing, for its owner only, and takes it. */
  public static DataDirectory lock(Path directory) {
    try {
      create(directory);
      return take(directory.toRealPath());
    } catch (IOException e) {
      String cause =
          switch (e) {
            case FileAlreadyExistsException _ -> "it is a file";
            case AccessDeniedException _ -> "permission denied";
            default -> e.getMessage();
          };
      throw Refusal.badInput(
          "Can't keep data in %s: %s. Name another directory with --data."
              .formatted(directory, cause));
    }
  }

  /** For its owner only, where it is missing. */
  public static void create(Path directory) throws IOException {
    if (!Files.isDirectory(directory)) {
      Files.createDirectories(
          directory,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      HELD.remove(path);
    }
  }

  private static synchronized DataDirectory take(Path path) throws IOException {
    Path file = path.resolve("lock");
    if (HELD.contains(path)) {
      throw inUse(path, String.valueOf(ProcessHandle.current().pid()));
    }
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() == null) {
        throw inUse(path, Files.readString(file).strip());
      }
      channel.truncate(0).write(UTF_8.encode(ProcessHandle.current().pid() + "\n"));
    } catch (IOException | Refusal e) {
      channel.close();
      throw e;
    }
    HELD.add(path);
    return new DataDirectory(path, channel);
  }

  private static Refusal inUse(Path path, String pid) {
    return Refusal.conflict(
        "%s is in use by another Patchwright (process %s). Stop it, or name another directory with --data."
            .formatted(path, pid));
  }
}
