package dev.patchwright.cli.serve;

import dev.patchwright.cli.process.Child;
import dev.patchwright.sandbox.worker.SandboxWorker;
import java.nio.file.Path;
import java.util.List;

/** How the sandbox worker is started: on its own classpath, and with none of our secrets. */
final class SandboxProcess {
  private static final String CLASSPATH = "patchwright.sandbox.classpath";
  private static final String CACHE = "patchwright.sandbox.cache";
  private static final int MOST_CELLS = 4;

  private SandboxProcess() {}

  static Child child(String temporal, Path blobs) {
    int cells = Math.clamp(Runtime.getRuntime().availableProcessors(), 2, MOST_CELLS);
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:+UseCompactObjectHeaders",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:+ExitOnOutOfMemoryError",
            "-Xms32m",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            "-D%s=%s".formatted(CACHE, System.getProperty(CACHE, "")),
            "-cp",
            System.getProperty(CLASSPATH, System.getProperty("java.class.path")),
            SandboxWorker.class.getName(),
            temporal,
            blobs.toAbsolutePath().toString(),
            String.valueOf(cells));
    return new Child("sandbox", command, Child.basicEnvironment());
  }
}
