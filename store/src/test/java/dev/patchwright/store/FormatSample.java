package dev.patchwright.store;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.patchwright.store.backup.Export;
import dev.patchwright.store.database.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Writes the sample of today's format that {@link FormatsTest} opens. Run it from the checkout's
 * root. The sample of a released format is never written again.
 */
public final class FormatSample {
  private FormatSample() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of("store/src/test/resources/formats", String.valueOf(Format.CURRENT));
    if (Files.exists(folder)) {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    try (Lifetime life = new Lifetime(StoreSettings.from(Map.of(), folder))) {
      life.fillEveryTable();
      Export.to(folder.resolve("backup.tar.gz"), life.store);
    }
  }
}
