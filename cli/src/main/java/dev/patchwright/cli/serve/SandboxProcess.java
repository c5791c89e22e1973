package dev.patchwright.cli.serve;

import dev.patchwright.cli.process.Child;
import dev.patchwright.sandbox.pool.StartupCache;
import dev.patchwright.sandbox.worker.SandboxWorker;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.workflows.client.Connection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How the sandbox worker is started: on its own classpath, and with none of our secrets. */
public final class SandboxProcess {
  private static final String CLASSPATH = "patchwright.sandbox.classpath";
  private static final String NOTES = "patchwright.sandbox.notes";

  private SandboxProcess() {}

  static Child child(Connection temporal, BlobSettings blobs, Map<String, String> ours) {
    String notes = System.getProperty(NOTES);
    List<String> options =
        new ArrayList<>(
            notes == null
                ? StartupCache.SANDBOX.options()
                : List.of("-XX:AOTMode=record", "-XX:AOTConfiguration=" + notes));
    StartupCache.folder()
        .ifPresent(folder -> options.add("-D%s=%s".formatted(StartupCache.FOLDER, folder)));
    Map<String, String> environment = Child.basicEnvironment();
    environment.putAll(temporal.variables());
    environment.putAll(blobs.environment());
    environment.put(SandboxWorker.CELLS, String.valueOf(SandboxWorker.cells(ours)));
    return new Child("sandbox", command(options), environment);
  }

  /**
   * The option with which a server's sandbox worker notes the classes that it loads. It is not
   * given the time at its end to make a cache of them itself.
   */
  public static String takingNotes(Path notes) {
    return "-D%s=%s".formatted(NOTES, notes);
  }

  /** The command that turns such notes into a cache. */
  public static List<String> cacheFrom(Path notes, Path cache) {
    return command(
        List.of("-XX:AOTMode=create", "-XX:AOTConfiguration=" + notes, "-XX:AOTCache=" + cache));
  }

  private static List<String> command(List<String> options) {
    return Child.java(
        System.getProperty(CLASSPATH, System.getProperty("java.class.path")),
        SandboxWorker.class.getName(),
        options.toArray(String[]::new));
  }
}
