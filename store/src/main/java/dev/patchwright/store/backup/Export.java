package dev.patchwright.store.backup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.References;
import dev.patchwright.store.database.Batches;
import dev.patchwright.store.database.Format;
import dev.patchwright.store.database.Snapshot;
import dev.patchwright.store.database.StoreFailure;
import dev.patchwright.store.database.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Writes a store as it stood at one moment. Its servers can go on meanwhile. */
public final class Export {
  /** Their hashes are digests of secrets and messages, and name no blob. */
  private static final Set<Table<?>> WITHOUT_BLOBS =
      Set.of(
          Tables.ACCOUNTS,
          Tables.PASSES,
          Tables.MODEL_CALLS,
          Tables.ANSWERS,
          Tables.SLACK_MESSAGES);

  private final Store store;
  private final TarArchiveOutputStream archive;
  private final Instant at;
  private final Set<Hash> named = new LinkedHashSet<>();
  private final References references = new References(named::add);
  private int batches;

  private Export(Store store, TarArchiveOutputStream archive) {
    this.store = store;
    this.archive = archive;
    this.at = store.now();
  }

  /** The file appears whole or not at all, and only its owner can read it. */
  public static Contents to(Path file, Store store) {
    try {
      Path partial =
          Files.createTempFile(
              requireNonNull(file.toAbsolutePath().getParent()), ".export", ".partial");
      try {
        Contents contents = write(partial, store);
        try (FileChannel written = FileChannel.open(partial)) {
          written.force(true);
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        return contents;
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException | UncheckedIOException e) {
      throw new StoreFailure(
          "The backup %s was not written: %s. Check the disk's free space and that the folder is yours."
              .formatted(file, e instanceof UncheckedIOException ? e.getMessage() : e),
          e);
    }
  }

  private static Contents write(Path file, Store store) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        TarArchiveOutputStream archive =
            new TarArchiveOutputStream(new GZIPOutputStream(out, 1 << 16))) {
      return new Export(store, archive).write();
    }
  }

  private Contents write() {
    add(Entries.FORMAT, Blob.of(Format.CURRENT + "\n"));
    Map<String, Long> documents = store.snapshot(this::addTables);
    List<Hash> missing = new ArrayList<>();
    for (Hash hash : named) {
      store
          .blobs()
          .find(hash)
          .ifPresentOrElse(blob -> add(Entries.BLOBS + hash, blob), () -> missing.add(hash));
    }
    Contents contents = new Contents(at, documents, named.size() - missing.size(), missing);
    add(Entries.CONTENTS, Blob.of(Json.pretty(contents) + "\n"));
    return contents;
  }

  private Map<String, Long> addTables(Snapshot snapshot) {
    Map<String, Long> counts = new TreeMap<>();
    Tables.all().forEach(table -> counts.put(table.name(), addTable(snapshot, table)));
    return counts;
  }

  private <T> long addTable(Snapshot snapshot, Table<T> table) {
    return Batches.<T>of(
        each -> snapshot.forEach(table, each),
        batch -> {
          if (!WITHOUT_BLOBS.contains(table)) {
            batch.forEach(references::visit);
          }
          add(
              "%s%s/%d.jsonl".formatted(Entries.TABLES, table.name(), ++batches),
              Blob.of(batch.stream().map(Json::write).collect(joining("\n", "", "\n"))));
        });
  }

  private void add(String name, Blob content) {
    TarArchiveEntry entry = new TarArchiveEntry(name);
    entry.setSize(content.size());
    entry.setModTime(at.getEpochSecond() * 1000);
    entry.setUserName("");
    try {
      archive.putArchiveEntry(entry);
      content.open().transferTo(archive);
      archive.closeArchiveEntry();
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
