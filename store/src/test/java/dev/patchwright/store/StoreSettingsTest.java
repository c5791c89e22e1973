package dev.patchwright.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.patchwright.store.blob.BlobSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreSettingsTest {
  private static final Path DATA = Path.of("data");

  @Test
  void withNothingSetEverythingLiesInTheDataFolder() {
    assertThat(StoreSettings.from(Map.of(StoreSettings.VARIABLE, " "), DATA))
        .isEqualTo(
            new StoreSettings(
                new StoreSettings.Sqlite(DATA.resolve("patchwright.db")),
                new BlobSettings.Folder(DATA.resolve("blobs"))));
  }

  @Test
  void aChildIsToldOfTheBlobsDatabaseAlone() {
    StoreSettings settings =
        StoreSettings.from(Map.of(StoreSettings.VARIABLE, "firestore:acme/live"), DATA);

    assertThat(settings.blobs().environment())
        .isEqualTo(Map.of(BlobSettings.VARIABLE, "firestore:acme/live-blobs"));
    assertThat(BlobSettings.from(settings.blobs().environment(), DATA)).isEqualTo(settings.blobs());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "firestore",
        "firestore:acme",
        "Firestore://acme/live",
        "postgres://u:secret@db/x"
      })
  void aMistypedAddressIsNotTakenForAFile(String value) {
    assertThatThrownBy(() -> StoreSettings.from(Map.of(StoreSettings.VARIABLE, value), DATA))
        .hasMessageContainingAll(StoreSettings.VARIABLE, "firestore:PROJECT/DATABASE")
        .hasMessageNotContaining("secret");
  }

  @Test
  void aSqliteStoreLoadsNoClassOfFirestoresClient(@TempDir Path folder)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Xlog:class+load",
                "-cp",
                System.getProperty("java.class.path"),
                Opener.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    List<String> loaded =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();

    assertThat(process.waitFor()).isZero();
    assertThat(loaded).anyMatch(line -> line.contains(" org.sqlite."));
    assertThat(
            loaded.stream()
                .filter(line -> line.matches(".* com\\.google\\.(cloud|api|auth|firestore)\\..*")))
        .isEmpty();
  }

  static final class Opener {
    private Opener() {}

    public static void main(String[] arguments) {
      try (Store store =
          StoreSettings.from(Map.of(), Path.of(arguments[0])).open(InstantSource.system())) {
        Samples.addSource(store);
      }
    }
  }
}
