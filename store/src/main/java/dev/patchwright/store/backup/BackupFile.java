package dev.patchwright.store.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.MappingIterator;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Format;
import dev.patchwright.store.database.Table;
import dev.patchwright.store.database.Transaction;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** One reading of a backup, which checks every part of it on the way. */
final class BackupFile {
  /** Above the largest blob, which is a browser's download. */
  private static final int LARGEST_ENTRY = 256 << 20;

  /** Some of one table's documents. */
  record Batch<T>(Table<T> table, List<T> documents) {
    static <T> Batch<T> parse(Table<T> table, byte[] lines) throws IOException {
      try (MappingIterator<T> documents = Json.MAPPER.readerFor(table.type()).readValues(lines)) {
        return new Batch<>(table, documents.readAll());
      }
    }

    void putInto(Transaction transaction) {
      documents.forEach(document -> transaction.put(table, document));
    }
  }

  private final Path file;
  private final Consumer<Batch<?>> batches;
  private final Consumer<Blob> blobs;
  private final Map<String, Long> documents = new HashMap<>();
  private long blobCount;

  private BackupFile(Path file, Consumer<Batch<?>> batches, Consumer<Blob> blobs) {
    this.file = file;
    this.batches = batches;
    this.blobs = blobs;
  }

  static Contents read(Path file, Consumer<Batch<?>> batches, Consumer<Blob> blobs) {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw Refusal.notFound("There is no file %s that you can read.".formatted(file));
    }
    try (InputStream packed = Files.newInputStream(file);
        InputStream unpacked = new GZIPInputStream(packed, 1 << 16)) {
      Contents contents;
      try {
        contents = new BackupFile(file, batches, blobs).read(new TarArchiveInputStream(unpacked));
      } catch (Refusal refusal) {
        // Damage can look like a newer format, and only the checksum tells them apart.
        unpacked.transferTo(OutputStream.nullOutputStream());
        throw refusal;
      }
      // The checksum stands at the very end.
      unpacked.transferTo(OutputStream.nullOutputStream());
      return contents;
    } catch (IOException e) {
      String cause = e instanceof EOFException ? "it is cut short" : String.valueOf(e.getMessage());
      throw Refusal.badInput(
          "%s is not a whole backup (%s). Give a file that `patchwright export` wrote."
              .formatted(file, cause.lines().findFirst().orElse("")));
    }
  }

  private Contents read(TarArchiveInputStream archive) throws IOException {
    checkFormat(archive);
    for (TarArchiveEntry entry; (entry = archive.getNextEntry()) != null; ) {
      if (entry.getSize() > LARGEST_ENTRY) {
        throw new IOException(entry.getName() + " is over 256 MB");
      }
      byte[] bytes = archive.readAllBytes();
      if (entry.getName().equals(Entries.CONTENTS)) {
        return checked(Json.MAPPER.readValue(bytes, Contents.class));
      } else if (entry.getName().startsWith(Entries.BLOBS)) {
        takeBlob(entry.getName(), Blob.wrap(bytes));
      } else {
        Batch<?> batch = Batch.parse(tableOf(entry.getName()), bytes);
        documents.merge(batch.table().name(), (long) batch.documents().size(), Long::sum);
        batches.accept(batch);
      }
    }
    throw new EOFException();
  }

  private void checkFormat(TarArchiveInputStream archive) throws IOException {
    TarArchiveEntry first = archive.getNextEntry();
    Long format = Longs.tryParse(new String(archive.readNBytes(16), UTF_8).strip());
    if (first == null || !first.getName().equals(Entries.FORMAT) || format == null) {
      throw new IOException("it is another kind of archive");
    }
    Format.requireReadable("The backup " + file, format);
  }

  private void takeBlob(String name, Blob blob) throws IOException {
    if (!name.equals(Entries.BLOBS + blob.hash())) {
      throw new IOException(name + " is damaged");
    }
    blobCount++;
    blobs.accept(blob);
  }

  private Table<?> tableOf(String entry) {
    return Tables.all().stream()
        .filter(table -> entry.startsWith(Entries.TABLES + table.name() + "/"))
        .findFirst()
        .orElseThrow(() ->
            Refusal.conflict(
                "%s holds %s, which this release does not know. Upgrade Patchwright."
                    .formatted(file, entry)));
  }

  private Contents checked(Contents contents) throws IOException {
    if (contents.blobs() != blobCount
        || !Maps.filterValues(contents.documents(), count -> count > 0).equals(documents)) {
      throw new IOException("it does not hold what its list of contents says");
    }
    return contents;
  }
}
