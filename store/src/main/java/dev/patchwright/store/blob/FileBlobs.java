package dev.patchwright.store.blob;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Blobs as compressed files in a folder, which several processes may share. */
public final class FileBlobs implements Blobs {
  private static final long CACHED_BYTES = 32L << 20;

  private final Path kept;
  private final Path scratch;
  private final Cache<Hash, Blob> recent =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(CACHED_BYTES)
          .weigher((Hash _, Blob blob) -> blob.size())
          .build();

  public FileBlobs(Path folder) {
    this.kept = folder.resolve("kept");
    this.scratch = folder.resolve("scratch");
  }

  @Override
  public Hash put(Blob content) {
    Path file = keptFile(content.hash());
    try {
      if (Files.exists(file)) {
        // The time says when it was last wanted, which keeps a clean-up from taking it now.
        Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      } else {
        write(file, compress(content), true);
      }
    } catch (IOException e) {
      throw failure("written", file, e);
    }
    return remember(content);
  }

  @Override
  public Hash putScratch(Blob content) {
    Path file = scratch.resolve(content.hash().hex());
    try {
      if (!Files.exists(keptFile(content.hash()))) {
        write(file, content.toByteArray(), false);
      }
    } catch (IOException e) {
      throw failure("written", file, e);
    }
    return remember(content);
  }

  @Override
  public Blob get(Hash hash) {
    Blob cached = recent.getIfPresent(hash);
    if (cached != null) {
      return cached;
    }
    Path file = keptFile(hash);
    try (InputStream in =
        Files.exists(file)
            ? new GZIPInputStream(Files.newInputStream(file), 1 << 16)
            : Files.newInputStream(scratch.resolve(hash.hex()))) {
      Blob blob = Blob.wrap(in.readAllBytes());
      if (!blob.hash().equals(hash)) {
        throw new IOException("its content does not match its name");
      }
      remember(blob);
      return blob;
    } catch (IOException e) {
      throw failure("read", file, e);
    }
  }

  /** Scratch blobs are needed only while a check or a search runs. */
  public void clearScratch(Instant olderThan) {
    if (!Files.isDirectory(scratch)) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(scratch)) {
      for (Path file : files) {
        if (Instant.ofEpochMilli(file.toFile().lastModified()).isBefore(olderThan)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException e) {
      throw failure("cleared", scratch, e);
    }
  }

  private Hash remember(Blob content) {
    recent.put(content.hash(), content);
    return content.hash();
  }

  private Path keptFile(Hash hash) {
    return kept.resolve(hash.hex().substring(0, 2)).resolve(hash.hex() + ".gz");
  }

  private static byte[] compress(Blob content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(content.size() / 4);
    try (OutputStream out = new GZIPOutputStream(bytes, 1 << 16)) {
      content.open().transferTo(out);
    }
    return bytes.toByteArray();
  }

  /** A blob appears under its name whole or not at all. */
  private void write(Path file, byte[] bytes, boolean durably) throws IOException {
    Path folder = Files.createDirectories(requireNonNull(file.getParent()));
    Path partial = Files.createTempFile(Files.createDirectories(scratch), "partial", "");
    try {
      Files.write(partial, bytes);
      if (durably) {
        sync(partial);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      if (durably) {
        sync(folder);
      }
    } finally {
      Files.deleteIfExists(partial);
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
