package dev.patchwright.cli.warm;

import static dev.patchwright.sandbox.pool.StartupCache.CELL;
import static dev.patchwright.sandbox.pool.StartupCache.COMMANDS;
import static dev.patchwright.sandbox.pool.StartupCache.SANDBOX;
import static dev.patchwright.sandbox.pool.StartupCache.SERVER;

import com.google.common.collect.ImmutableList;
import dev.patchwright.cli.Main;
import dev.patchwright.cli.process.Child;
import dev.patchwright.cli.process.Meanwhile;
import dev.patchwright.cli.temporal.TemporalCli;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.core.Refusal;
import dev.patchwright.sandbox.pool.CellTrial;
import dev.patchwright.sandbox.pool.Jvm;
import dev.patchwright.sandbox.pool.StartupCache;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Makes the {@link StartupCache} files that are missing. The launcher runs this. */
public final class Warming {
  private static final List<String> DEMO =
      List.of(Main.class.getName(), "demo", "--yes", "--port=0", "--tier=TABLE", "--seed=1");

  private final Path folder;
  private final Path log;
  private final Set<StartupCache> wanted;

  private Warming(Path folder, Set<StartupCache> wanted) {
    this.folder = folder;
    this.log = folder.resolve("trials.log");
    this.wanted = wanted;
  }

  /** Those of the server need Temporal, which is installed only where the argument is "server". */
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
      new Warming(folder, wanted(List.of(arguments))).makeMissing();
    } catch (Refusal refusal) {
      System.err.println("patchwright: " + refusal.getMessage());
      System.exit(Exit.after(refusal));
    } catch (IOException e) {
      System.err.printf(
          "patchwright: no caches could be written to %s (%s), so starts are slower.%n", folder, e);
    }
  }

  private static Set<StartupCache> wanted(List<String> arguments)
      throws IOException, InterruptedException {
    if (arguments.contains("server")) {
      var _ = TemporalCli.locate();
    }
    return TemporalCli.isInstalled()
        ? EnumSet.allOf(StartupCache.class)
        : EnumSet.of(CELL, COMMANDS);
  }

  /** Two at a time, and in an order in which the later trials gain from the earlier caches. */
  private void makeMissing() throws IOException, InterruptedException {
    try (var servers =
        new Meanwhile<>(() -> {
          make(SANDBOX);
          make(SERVER);
          return true;
        })) {
      make(CELL);
      make(COMMANDS);
      servers.get();
    }
  }

  /** A failed trial leaves an empty file, so that not every start repeats it. */
  private void make(StartupCache cache) throws IOException, InterruptedException {
    Path file = cache.in(folder);
    if (!wanted.contains(cache) || Files.exists(file)) {
      return;
    }
    Path partial = file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      switch (cache) {
        case CELL -> CellTrial.record(partial);
        case SANDBOX -> SandboxTrial.record(partial, log);
        case COMMANDS -> run(partial, List.of(WarmUp.class.getName()));
        case SERVER -> run(partial, DEMO);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException | Refusal e) {
      Files.deleteIfExists(partial);
      System.err.printf(
          "patchwright: %s could not be made (%s), so starts are slower. See %s, and run `patchwright warm`.%n",
          file.getFileName(), e.getMessage(), log);
      Files.createFile(file);
    }
  }

  /**
   * A trial has our classpath and options, since a cache fits no other JVM. It has none of the
   * user's settings: it calls no model, tells nobody and keeps nothing.
   */
  private void run(Path cache, List<String> program) throws IOException, InterruptedException {
    List<String> command =
        ImmutableList.<String>builder()
            .add(Jvm.JAVA.toString())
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
