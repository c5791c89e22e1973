package dev.patchwright.store.blob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Hash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBlobsTest extends BlobsContract {
  @TempDir Path folder;

  @Override
  protected BlobSettings place() {
    return new BlobSettings.Folder(folder);
  }

  @Test
  void storesAPageOnceAndCompressed() throws IOException {
    Blob page = Blob.of("<li>row</li>".repeat(10_000));
    FileBlobs blobs = new FileBlobs(folder);
    blobs.put(page);
    blobs.put(page);
    blobs.putScratch(page);
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(Files::isRegularFile))
          .singleElement()
          .matches(file -> file.toFile().length() < page.size() / 20);
    }
  }

  @Test
  void clearingScratchSparesWhatWasLaterKept() {
    FileBlobs blobs = new FileBlobs(folder);
    Hash gone = blobs.putScratch(Blob.of("probe"));
    blobs.putScratch(Blob.of("patch"));
    Hash kept = blobs.put(Blob.of("patch"));
    blobs.clearScratch(Instant.now().plusSeconds(60));
    assertThat(new FileBlobs(folder).get(kept).utf8()).isEqualTo("patch");
    assertThatThrownBy(() -> new FileBlobs(folder).get(gone))
        .isInstanceOf(UncheckedIOException.class);
  }

  @Test
  void neverGivesDamagedContent() throws IOException {
    Hash hash = new FileBlobs(folder).putScratch(Blob.of("whole"));
    Files.writeString(folder.resolve("scratch").resolve(hash.hex()), "who");
    assertThatThrownBy(() -> new FileBlobs(folder).get(hash))
        .hasMessageContaining("does not match its name");
  }

  @Test
  void aSweepThatWasCutShortLosesNothing() throws IOException {
    Hash hash = new FileBlobs(folder).put(Blob.of("needed"));
    Path file = folder.resolve("kept/%.2s/%1$s.gz".formatted(hash));
    Files.move(file, Files.createDirectory(folder.resolve("leaving")).resolve(file.getFileName()));

    assertThat(new FileBlobs(folder).find(hash)).isPresent();
    new FileBlobs(folder).sweep(hash::equals, Instant.MAX);
    assertThat(file).exists();
  }
}
