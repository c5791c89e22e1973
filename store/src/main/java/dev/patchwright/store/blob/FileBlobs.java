package dev.patchwright.store.blob;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Blobs as compressed files in a folder, which several processes may share. */
public final class FileBlobs implements BlobStore {
  private static final Pattern KEPT_NAME = Pattern.compile("([0-9a-f]{64})\\.gz");

  private final Path kept;
  private final Path scratch;
  private final Path leaving;
  private final Path owner;
  private final InstantSource clock;
  private final RecentBlobs recent = new RecentBlobs();

  public FileBlobs(Path folder) {
    this(folder, InstantSource.system());
  }

  public FileBlobs(Path folder, InstantSource clock) {
    this.kept = folder.resolve("kept");
    this.scratch = folder.resolve("scratch");
    this.leaving = folder.resolve("leaving");
    this.owner = folder.resolve("owner");
    this.clock = clock;
  }

  @Override
  public Hash put(Blob content) {
    Path file = keptFile(content.hash());
    try {
      if (!renew(file)) {
        write(file, Gzip.pack(content.toByteArray()), true);
      }
    } catch (IOException e) {
      throw failure("written", file, e);
    }
    return recent.remember(content);
  }

  @Override
  public Hash putScratch(Blob content) {
    Path file = scratch.resolve(content.hash().hex());
    try {
      if (!renew(keptFile(content.hash()))) {
        write(file, content.toByteArray(), false);
      }
    } catch (IOException e) {
      throw failure("written", file, e);
    }
    return recent.remember(content);
  }

  /**
   * A file's time says when it was last wanted. If it is in place after this, no sweep takes it.
   */
  private boolean renew(Path file) throws IOException {
    try {
      Files.setLastModifiedTime(file, FileTime.from(clock.instant()));
      return Files.exists(file);
    } catch (NoSuchFileException _) {
      return false;
    }
  }

  @Override
  public Blob get(Hash hash) {
    Path file = keptFile(hash);
    return recent.get(
        hash,
        () ->
            find(hash).orElseThrow(() -> failure("read", file, new IOException("it is missing"))));
  }

  @Override
  public Optional<Blob> find(Hash hash) {
    Path home = keptFile(hash);
    Path unpacked = scratch.resolve(hash.hex());
    // Home twice, since a sweep may be moving the file back.
    for (Path file : List.of(home, unpacked, leavingFile(hash), home)) {
      try {
        byte[] bytes = Files.readAllBytes(file);
        Blob blob = Blob.wrap(file.equals(unpacked) ? bytes : Gzip.unpack(bytes));
        if (!blob.hash().equals(hash)) {
          throw new IOException("its content does not match its name");
        }
        return Optional.of(blob);
      } catch (NoSuchFileException _) {
        // On to the next place.
      } catch (IOException e) {
        throw failure("read", file, e);
      }
    }
    return Optional.empty();
  }

  @Override
  public int sweep(Predicate<Hash> needed, Instant putBefore) {
    try {
      for (Hash interrupted : hashesIn(leaving)) {
        move(leavingFile(interrupted), keptFile(interrupted));
      }
      int deleted = 0;
      for (Path shelf : entries(kept)) {
        for (Hash hash : hashesIn(shelf)) {
          if (!needed.test(hash) && older(keptFile(hash), putBefore) && remove(hash, putBefore)) {
            deleted++;
          }
        }
      }
      return deleted;
    } catch (IOException e) {
      throw failure("cleared", kept, e);
    }
  }

  /** Moved aside and looked at again: a put either renewed it before, or finds it gone. */
  private boolean remove(Hash hash, Instant putBefore) throws IOException {
    move(keptFile(hash), leavingFile(hash));
    if (older(leavingFile(hash), putBefore)) {
      return Files.deleteIfExists(leavingFile(hash));
    }
    move(leavingFile(hash), keptFile(hash));
    return false;
  }

  @Override
  public void clearScratch(Instant olderThan) {
    try {
      for (Path file : entries(scratch)) {
        if (older(file, olderThan)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException e) {
      throw failure("cleared", scratch, e);
    }
  }

  @Override
  public String claim(String claimant) {
    try {
      if (!Files.exists(owner)) {
        write(owner, claimant.getBytes(UTF_8), true);
      }
      return Files.readString(owner);
    } catch (IOException e) {
      throw failure("written", owner, e);
    }
  }

  private Path keptFile(Hash hash) {
    return kept.resolve(hash.hex().substring(0, 2)).resolve(hash.hex() + ".gz");
  }

  private Path leavingFile(Hash hash) {
    return leaving.resolve(hash.hex() + ".gz");
  }

  /** A blob appears under its name whole or not at all. */
  private void write(Path file, byte[] bytes, boolean durably) throws IOException {
    Path folder = madeIfMissing(requireNonNull(file.getParent()));
    Path partial = Files.createTempFile(madeIfMissing(scratch), "partial", "");
    try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
      Channels.newOutputStream(channel).write(bytes);
      Files.setLastModifiedTime(partial, FileTime.from(clock.instant()));
      if (durably) {
        channel.force(true);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.deleteIfExists(partial);
      throw e;
    }
    if (durably) {
      sync(folder);
    }
  }

  private static Path madeIfMissing(Path folder) throws IOException {
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
  }

  private static void move(Path from, Path to) throws IOException {
    Files.createDirectories(requireNonNull(to.getParent()));
    try {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    } catch (NoSuchFileException _) {
      // Another sweep came first.
    }
  }

  private static boolean older(Path file, Instant than) throws IOException {
    try {
      return Files.getLastModifiedTime(file).toInstant().isBefore(than);
    } catch (NoSuchFileException _) {
      return false;
    }
  }

  private static List<Hash> hashesIn(Path folder) throws IOException {
    return entries(folder).stream()
        .map(file -> KEPT_NAME.matcher(String.valueOf(file.getFileName())))
        .filter(Matcher::matches)
        .map(name -> new Hash(name.group(1)))
        .toList();
  }

  private static List<Path> entries(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  private static void sync(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
      channel.force(true);
    }
  }

  private static UncheckedIOException failure(String verb, Path path, IOException cause) {
    return new UncheckedIOException(
        "%s can't be %s: %s. Check the disk's free space and the folder's permissions."
            .formatted(path, verb, cause),
        cause);
  }
}
