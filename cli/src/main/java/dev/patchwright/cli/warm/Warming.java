package dev.patchwright.cli.warm;

import com.google.common.collect.ImmutableList;
import dev.patchwright.cli.Main;
import dev.patchwright.cli.process.Child;
import dev.patchwright.cli.process.Meanwhile;
import dev.patchwright.cli.temporal.TemporalCli;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.core.Refusal;
import dev.patchwright.sandbox.pool.CellTrial;
import dev.patchwright.sandbox.pool.StartupCache;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Makes the {@link StartupCache} files that are missing. The launcher runs this. */
public final class Warming {
  private static final List<String> DEMO =
      List.of(Main.class.getName(), "demo", "--yes", "--port=0", "--tier=TABLE", "--seed=1");

  private final Path folder;
  private final Path log;

  private interface Trial {
    void record(Path cache) throws IOException, InterruptedException;
  }

  private Warming(Path folder) {
    this.folder = folder;
    this.log = folder.resolve("trials.log");
  }

  /**
   * Takes "commands" or "server" for the caches that those need, and nothing for all that need no
   * download of Temporal.
   */
  public static void main(String[] arguments) throws InterruptedException {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
    Path folder = StartupCache.folder().orElseThrow();
    try (FileChannel lock =
            FileChannel.open(
                Files.createDirectories(folder).resolve("lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE);
        var _ = lock.lock()) {
      List<String> wanted = List.of(arguments);
      if (wanted.contains("server")) {
        var _ = TemporalCli.locate();
      }
      new Warming(folder)
          .makeMissing(
              !wanted.contains("server"),
              !wanted.contains("commands") && TemporalCli.isInstalled());
    } catch (Refusal refusal) {
      System.err.println("patchwright: " + refusal.getMessage());
      System.exit(Exit.after(refusal));
    } catch (IOException e) {
      System.err.printf(
          "patchwright: no caches could be written to %s (%s), so starts are slower.%n", folder, e);
    }
  }

  private void makeMissing(boolean commands, boolean serves)
      throws IOException, InterruptedException {
    try (var servers = new Meanwhile<>(() -> serves && makeForServers())) {
      make(StartupCache.CELL, CellTrial::record);
      if (commands) {
        make(StartupCache.COMMANDS, cache -> run(cache, List.of(WarmUp.class.getName())));
      }
      servers.get();
    }
  }

  private boolean makeForServers() throws IOException, InterruptedException {
    make(StartupCache.SANDBOX, cache -> SandboxTrial.record(cache, log));
    return make(StartupCache.SERVER, cache -> run(cache, DEMO));
  }

  /**
   * Returns whether it was missing. A failed trial leaves an empty file, so that not every start
   * repeats it.
   */
  private boolean make(StartupCache cache, Trial trial) throws IOException, InterruptedException {
    Path file = cache.in(folder);
    if (Files.exists(file)) {
      return false;
    }
    Path partial = file.resolveSibling(file.getFileName() + ".part");
    try {
      trial.record(partial);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      System.err.printf(
          "patchwright: %s could not be made (%s), so starts are slower. See %s, and run `patchwright warm`.%n",
          file.getFileName(), e.getMessage(), log);
      Files.createFile(file);
    }
    return true;
  }

  /**
   * A trial has our classpath and options, since a cache fits no other JVM. It has none of the
   * user's settings: it calls no model, tells nobody and keeps nothing.
   */
  private void run(Path cache, List<String> program) throws IOException, InterruptedException {
    List<String> command =
        ImmutableList.<String>builder()
            .add(Child.JAVA)
            .addAll(ManagementFactory.getRuntimeMXBean().getInputArguments())
            .add("-XX:AOTCacheOutput=" + cache, "-cp", System.getProperty("java.class.path"))
            .addAll(program)
            .build();
    int status =
        new Child("trial", command, Child.basicEnvironment())
            .start(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .waitFor();
    if (status != 0) {
      throw new IOException("its trial ended with status " + status);
    }
  }
}
