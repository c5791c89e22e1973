package dev.patchwright.cli.temporal;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.patchwright.core.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the Temporal CLI, which is also its server, and installs it for this user if need be. */
public final class TemporalCli {
  private static final String VERSION = "1.7.0";
  private static final String PACKAGE = "temporalio-cli";
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  /**
   * One way to get the program. It gives the program's path, somewhere below the scratch folder.
   */
  private interface Installer {
    Path install(Path scratch) throws IOException, InterruptedException;
  }

  private final String searchPath;
  private final Path cached;
  private final TemporalRelease release;
  private final Consumer<String> progress;

  TemporalCli(String searchPath, Path cache, TemporalRelease release, Consumer<String> progress) {
    this.searchPath = searchPath;
    this.cached = cache.resolve("temporal-" + VERSION);
    this.release = release;
    this.progress = progress;
  }

  public static Path locate() throws IOException, InterruptedException {
    return ofThisUser().find();
  }

  public static boolean isInstalled() {
    return ofThisUser().present().isPresent();
  }

  private static TemporalCli ofThisUser() {
    String cacheHome = Strings.nullToEmpty(System.getenv("XDG_CACHE_HOME"));
    String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    Path cache =
        (cacheHome.isEmpty() ? Path.of(home, ".cache") : Path.of(cacheHome)).resolve("patchwright");
    String searchPath = Strings.nullToEmpty(System.getenv("PATH"));
    return new TemporalCli(
        searchPath, cache, TemporalRelease.official(VERSION), System.err::println);
  }

  private Optional<Path> present() {
    return onPath("temporal").or(() -> Optional.of(cached).filter(Files::isExecutable));
  }

  Path find() throws IOException, InterruptedException {
    Optional<Path> present = present();
    if (present.isPresent()) {
      return present.get();
    }
    List<String> failures = new ArrayList<>();
    for (Map.Entry<String, Installer> installer : installers().entrySet()) {
      progress.accept("Installing the Temporal CLI once, from %s...".formatted(installer.getKey()));
      try {
        return install(installer.getValue());
      } catch (IOException e) {
        failures.add(installer.getKey() + ": " + e.getMessage());
      }
    }
    throw Refusal.unavailable(
        "Could not install the Temporal CLI (%s). Put it on the PATH yourself: https://docs.temporal.io/cli"
            .formatted(String.join("; ", failures)));
  }

  /**
   * The program is one static file, so a rename publishes it whole, even if two install at once.
   */
  private Path install(Installer installer) throws IOException, InterruptedException {
    Path scratch =
        Files.createTempDirectory(Files.createDirectories(cached.getParent()), "installing");
    try {
      Path copy =
          Files.copy(
              installer.install(scratch),
              scratch.resolve("copy"),
              StandardCopyOption.COPY_ATTRIBUTES);
      return Files.move(copy, cached, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private Map<String, Installer> installers() {
    Map<String, Installer> installers = new LinkedHashMap<>();
    for (String name : List.of("micromamba", "conda")) {
      onPath(name).ifPresent(tool -> installers.put(name, scratch -> withConda(tool, scratch)));
    }
    onPath("pixi").ifPresent(tool -> installers.put("pixi", scratch -> withPixi(tool, scratch)));
    installers.put("Temporal's release", release::install);
    return installers;
  }

  private static Path withConda(Path tool, Path scratch) throws IOException, InterruptedException {
    Path prefix = scratch.resolve("env");
    run(
        new ProcessBuilder(
            tool.toString(),
            "create",
            "-y",
            "-q",
            "-p",
            prefix.toString(),
            "--override-channels",
            "-c",
            "conda-forge",
            PACKAGE + "=" + VERSION),
        scratch);
    return prefix.resolve("bin", "temporal");
  }

  private static Path withPixi(Path tool, Path scratch) throws IOException, InterruptedException {
    var command =
        new ProcessBuilder(
            tool.toString(), "global", "install", "-c", "conda-forge", PACKAGE + "=" + VERSION);
    command.environment().put("PIXI_HOME", scratch.toString());
    run(command, scratch);
    return scratch.resolve("envs", PACKAGE, "bin", "temporal");
  }

  private static void run(ProcessBuilder command, Path scratch)
      throws IOException, InterruptedException {
    Path log = scratch.resolve("install.log");
    Process process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      if (!process.waitFor(PATIENCE)) {
        throw new IOException("no end after %d minutes".formatted(PATIENCE.toMinutes()));
      }
      if (process.exitValue() != 0) {
        throw new IOException(
            Iterables.getLast(Files.readString(log).strip().lines().toList(), "it failed"));
      }
    } finally {
      process.destroyForcibly();
    }
  }

  private Optional<Path> onPath(String program) {
    return Splitter.on(File.pathSeparator)
        .omitEmptyStrings()
        .splitToStream(searchPath)
        .map(folder -> Path.of(folder, program).toAbsolutePath())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }
}
