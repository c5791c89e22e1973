package dev.patchwright.cli.process;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.patchwright.sandbox.pool.Jvm;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A program to keep running.
 *
 * @param name names its log and its pid file
 * @param environment all that it gets: nothing is inherited, so no credential leaks by accident
 */
public record Child(String name, List<String> command, Map<String, String> environment) {

  public Child {
    command = List.copyOf(command);
    environment = Map.copyOf(environment);
  }

  public Process start(ProcessBuilder.Redirect output) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output);
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder.start();
  }

  /** The command for a small JVM of our own. */
  public static List<String> java(String classpath, String main, String... options) {
    return ImmutableList.<String>builder()
        .add(Jvm.JAVA.toString(), Jvm.QUICK_COMPILER, "-Xms32m")
        .addAll(Jvm.OPTIONS)
        .add(options)
        .add("-cp", classpath, main)
        .build();
  }

  /** The part of our own environment that any program needs, and that holds no secret. */
  public static Map<String, String> basicEnvironment() {
    Set<String> basic =
        Set.of("PATH", "HOME", "TMPDIR", "LANG", "LC_ALL", "LC_CTYPE", "XDG_CACHE_HOME");
    return new HashMap<>(Maps.filterKeys(System.getenv(), basic::contains));
  }
}
