package dev.patchwright.sandbox.pool;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Hides the network and the files from a process, where bubblewrap is installed and allowed to. */
final class Bubblewrap {
  /** What the JDK's own binaries load; Debian also keeps part of a JDK under {@code /etc}. */
  private static final List<String> SYSTEM_FILES =
      List.of(
          "/lib",
          "/lib64",
          "/usr/lib",
          "/usr/lib64",
          "/etc/ld.so.cache",
          "/etc/java-" + Runtime.version().feature() + "-openjdk");

  private Bubblewrap() {}

  /** What goes before the {@code java} command; empty where bubblewrap can't run that. */
  static List<String> prefix(Path java, List<Path> readable) {
    return Splitter.on(File.pathSeparator)
        .omitEmptyStrings()
        .splitToStream(requireNonNullElse(System.getenv("PATH"), ""))
        .map(folder -> Path.of(folder, "bwrap"))
        .filter(bwrap -> bwrap.isAbsolute() && Files.isExecutable(bwrap))
        .findFirst()
        .map(bwrap -> arguments(bwrap, java, readable))
        .filter(prefix -> works(prefix, java))
        .orElse(List.of());
  }

  private static List<String> arguments(Path bwrap, Path java, List<Path> readable) {
    List<String> command =
        new ArrayList<>(
            List.of(
                bwrap.toString(),
                "--unshare-all",
                "--die-with-parent",
                "--new-session",
                "--cap-drop",
                "ALL"));
    Stream.concat(SYSTEM_FILES.stream(), readable.stream().map(Path::toString))
        .forEach(path -> command.addAll(List.of("--ro-bind-try", path, path)));
    Stream.of("/dev/random", "/dev/urandom")
        .forEach(path -> command.addAll(List.of("--dev-bind", path, path)));
    // The launcher finds its libraries by this link. Many containers may not mount a real /proc.
    command.addAll(List.of("--symlink", java.toString(), "/proc/self/exe"));
    command.addAll(List.of("--remount-ro", "/", "--chdir", "/"));
    return command;
  }

  private static boolean works(List<String> prefix, Path java) {
    ProcessBuilder trial =
        new ProcessBuilder(
            Stream.concat(prefix.stream(), Stream.of(java.toString(), "--full-version")).toList());
    trial.environment().clear();
    try {
      return trial
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start()
              .onExit()
              .join()
              .exitValue()
          == 0;
    } catch (IOException cannotStart) {
      return false;
    }
  }
}
