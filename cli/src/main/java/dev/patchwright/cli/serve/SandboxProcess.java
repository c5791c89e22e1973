package dev.patchwright.cli.serve;

import dev.patchwright.cli.process.Child;
import dev.patchwright.sandbox.pool.Jvm;
import dev.patchwright.sandbox.pool.StartupCache;
import dev.patchwright.sandbox.worker.SandboxWorker;
import dev.patchwright.store.blob.BlobSettings;
import dev.patchwright.workflows.client.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How the sandbox worker is started: on its own classpath, and with none of our secrets. */
public final class SandboxProcess {

  private SandboxProcess() {}

  public static Child child(
      Connection temporal, BlobSettings blobs, Map<String, String> ours, List<String> javaOptions) {
    List<String> options = new ArrayList<>(javaOptions);
    StartupCache.folder()
        .ifPresent(folder -> options.add("-D%s=%s".formatted(StartupCache.FOLDER, folder)));
    List<String> command =
        Child.java(
            Jvm.sandboxClasspath(), SandboxWorker.class.getName(), options.toArray(String[]::new));
    Map<String, String> environment = Child.basicEnvironment();
    environment.putAll(temporal.variables());
    environment.putAll(blobs.environment());
    environment.put(SandboxWorker.CELLS, String.valueOf(SandboxWorker.cells(ours)));
    return new Child("sandbox", command, environment);
  }
}
