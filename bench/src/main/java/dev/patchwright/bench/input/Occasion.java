package dev.patchwright.bench.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.StoreSettings;
import dev.patchwright.store.firestore.FirestoreAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What all parts of one run share.
 *
 * @param root the checkout, with the launcher
 * @param scratch a folder that goes when the run ends
 * @param cases the folders of the cases that were passed in
 * @param quick each part runs at its smallest size, which shows that it works and measures little
 * @param emulator the address of Firestore's emulator; null where servers run on SQLite
 */
public record Occasion(
    Path root,
    Path scratch,
    long seed,
    List<Path> cases,
    Duration fleetRuns,
    boolean quick,
    @Nullable String emulator) {
  /** The cases are left out: their time is the engine's, whatever the store. */
  public Occasion onEmulator() {
    String address = System.getenv().getOrDefault(FirestoreAddress.EMULATOR, "").strip();
    if (address.isEmpty()) {
      throw new NotInstalled(
          "Start Firestore's emulator, and set %s.".formatted(FirestoreAddress.EMULATOR));
    }
    return new Occasion(root, scratch, seed, List.of(), fleetRuns, quick, address);
  }

  /** The variables that name an empty store. SQLite needs none, but a new data folder. */
  public Map<String, String> freshStore() {
    return emulator == null
        ? Map.of()
        : new FirestoreAddress("demo-" + Ids.next(), "bench", emulator)
            .environment(StoreSettings.VARIABLE);
  }

  public int wholeFleet() {
    return size(1_000, 20);
  }

  public int size(int full, int smallest) {
    return quick ? smallest : full;
  }

  public Path newFolder(String name) throws IOException {
    return Files.createTempDirectory(scratch, name);
  }

  /**
   * The launcher, with none of the caller's keys or stores: a run calls no model and tells nobody.
   */
  public ProcessBuilder launcher(String... arguments) {
    ProcessBuilder builder =
        new ProcessBuilder(Lists.asList(root.resolve("patchwright").toString(), arguments));
    builder
        .environment()
        .keySet()
        .removeIf(name ->
            name.matches("(PATCHWRIGHT|GEMINI|GOOGLE|OPENAI|SLACK|TEMPORAL)_.*|(?i).*_proxy")
                && !name.equals("PATCHWRIGHT_JAVA_OPTIONS"));
    return builder;
  }

  /** Runs a program to its end, and returns what it printed. */
  public String output(ProcessBuilder program) {
    try {
      Path errors = scratch.resolve("errors");
      Process process = program.redirectError(errors.toFile()).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw Refusal.unprocessable(
            "`%s` failed: %s"
                .formatted(String.join(" ", program.command()), Files.readString(errors).strip()));
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
