package dev.patchwright.sandbox.pool;

import java.nio.file.Path;
import java.util.List;

/** What the JVMs that Patchwright starts have in common. */
public final class Jvm {
  static final Path HOME = Path.of(System.getProperty("java.home"));
  public static final Path JAVA = HOME.resolve("bin/java");

  public static final List<String> OPTIONS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:+UseCompactObjectHeaders",
          "-XX:-UsePerfData",
          "-XX:+ExitOnOutOfMemoryError",
          "--enable-native-access=ALL-UNNAMED",
          "--sun-misc-unsafe-memory-access=allow");

  /** For a process that ends too soon, or computes too little, to repay the optimizing compiler. */
  public static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

  private Jvm() {}

  /** That of the sandbox worker and its cells, which the launcher names. */
  public static String sandboxClasspath() {
    return System.getProperty(
        "patchwright.sandbox.classpath", System.getProperty("java.class.path"));
  }
}
