package dev.patchwright.sandbox.pool;

import com.google.common.base.Strings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The classes that one kind of process loads, as a file that it maps at its start (JEP 483).
 * Loading code is most of a start. {@code patchwright warm} makes the files, by trial runs.
 */
public enum StartupCache {
  CELL,
  SANDBOX,
  COMMANDS,
  SERVER;

  /** The system property that names the files' folder. Without it, there are no caches. */
  public static final String FOLDER = "patchwright.caches";

  public static Optional<Path> folder() {
    return Optional.ofNullable(Strings.emptyToNull(System.getProperty(FOLDER))).map(Path::of);
  }

  /** The file, where it has been made. An empty one stands for a trial that failed. */
  public Optional<Path> made() {
    return folder().map(this::in).filter(file -> file.toFile().length() > 0);
  }

  public Path in(Path folder) {
    return folder.resolve(name().toLowerCase(Locale.ROOT) + ".aot");
  }

  /** What a JVM is given so that it starts from the file. */
  public List<String> options() {
    return made().map(file -> "-XX:AOTCache=" + file).stream().toList();
  }
}
