package dev.patchwright.store.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.store.Lifetime;
import dev.patchwright.store.Samples;
import dev.patchwright.store.Store;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.Tables;
import dev.patchwright.store.blob.Gzip;
import dev.patchwright.store.firestore.Emulator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
  @TempDir Path folder;
  @AutoClose private Lifetime life;
  private Path file;

  @BeforeEach
  void fill() {
    life = new Lifetime(sqlite("original"));
    life.fillEveryTable();
    file = folder.resolve("backup.tar.gz");
  }

  private StoreSettings sqlite(String name) {
    return StoreSettings.from(Map.of(), folder.resolve(name));
  }

  private Store restore(StoreSettings target) {
    Import.from(file, () -> target.openAsItIs(InstantSource.system()));
    return target.open(InstantSource.system());
  }

  @Test
  void everyTableTravels() {
    Contents contents = Export.to(file, life.store);

    assertThat(contents.documents())
        .as("A new table needs a sample in Lifetime")
        .doesNotContainValue(0L);
    assertThat(contents.documents()).hasSize(Tables.class.getFields().length);
    assertThat(contents.missing()).isEmpty();
    try (Store copy = restore(sqlite("copy"))) {
      assertThat(Lifetime.documents(copy)).isEqualTo(Lifetime.documents(life.store));
      assertThat(Export.to(file, copy).blobs()).isEqualTo(contents.blobs());
    }
  }

  @Test
  void movesToFirestoreAndBack() {
    StoreSettings firestore = StoreSettings.from(Emulator.shared().environment(), folder);
    Contents first = Export.to(file, life.store);
    try (Store moved = restore(firestore)) {
      assertThat(Export.to(file, moved).blobs()).isEqualTo(first.blobs());
    }
    try (Store back = restore(sqlite("back"))) {
      assertThat(Lifetime.documents(back)).isEqualTo(Lifetime.documents(life.store));
    }
  }

  @Test
  void isOfOneMomentWhileChecksGoOn() {
    AtomicBoolean over = new AtomicBoolean();
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(() -> {
          for (int n = 0; !over.get(); n++) {
            life.check(Outcome.DRIFTED, "page " + n);
          }
        });
    try {
      for (int round = 0; round < 3; round++) {
        assertThat(Export.to(file, life.store).missing()).isEmpty();
        try (Store copy = restore(sqlite("copy " + round))) {
          assertThat(copy.source(Samples.NAME).incident().newest().id())
              .isEqualTo(copy.list(Tables.CHECKS.all().last(1)).getFirst().id());
        }
      }
    } finally {
      over.set(true);
      writer.join();
    }
  }

  @Test
  void refusesAStoreThatHoldsAnything() {
    Export.to(file, life.store);
    life.check(Outcome.DRIFTED, "later");
    Map<String, List<?>> before = Lifetime.documents(life.store);

    assertThatThrownBy(() -> restore(sqlite("original")))
        .hasMessageContaining("already holds sources");
    assertThat(Lifetime.documents(life.store)).isEqualTo(before);
  }

  @Test
  void aDamagedFileIsRefusedBeforeAStoreIsMade() throws IOException {
    Export.to(file, life.store);
    byte[] whole = Files.readAllBytes(file);
    List<byte[]> damaged =
        new ArrayList<>(
            List.of(
                new byte[0], Arrays.copyOf(whole, whole.length - 1), Gzip.pack(new byte[2048])));
    for (int at = 20; at < whole.length - 40; at += whole.length / 20) {
      damaged.add(Arrays.copyOf(whole, at));
      damaged.add(whole.clone());
      damaged.getLast()[at] ^= 0x55;
    }
    for (byte[] bytes : damaged) {
      Files.write(file, bytes);
      assertThatThrownBy(() -> restore(sqlite("copy")))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("is not a whole backup");
    }
    assertThat(folder.resolve("copy")).doesNotExist();
  }

  @Test
  void refusesTheBackupOfANewerRelease() throws IOException {
    try (TarArchiveOutputStream archive =
        new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(file)))) {
      TarArchiveEntry entry = new TarArchiveEntry(Entries.FORMAT);
      entry.setSize(2);
      archive.putArchiveEntry(entry);
      archive.write("99".getBytes(UTF_8));
      archive.closeArchiveEntry();
    }
    assertThatThrownBy(() -> Import.check(file)).hasMessageContainingAll("format 99", "Upgrade");
  }

  @Test
  void noServerOpensAnImportThatFailedAndTheNextOneStartsOver() throws IOException {
    Export.to(file, life.store);
    Path obstacle =
        Files.writeString(Files.createDirectory(folder.resolve("copy")).resolve("blobs"), "");
    assertThatThrownBy(() -> restore(sqlite("copy"))).isInstanceOf(UncheckedIOException.class);
    assertThatThrownBy(() -> sqlite("copy").open(InstantSource.system()))
        .hasMessageContaining("import into this store has not finished");

    Files.delete(obstacle);
    try (Lifetime other = new Lifetime(sqlite("other"))) {
      Export.to(file, other.store);
      try (Store copy = restore(sqlite("copy"))) {
        assertThat(Lifetime.documents(copy)).isEqualTo(Lifetime.documents(other.store));
      }
    }
  }

  @Test
  void namesABlobThatTheStoreHasLost() {
    Hash lost = life.store.source(Samples.NAME).live().parser();
    life.store.blobs().sweep(hash -> !hash.equals(lost), Instant.MAX);
    assertThat(Export.to(file, life.store).missing()).containsExactly(lost);
  }
}
