package dev.patchwright.cli.process;

import com.google.common.collect.Maps;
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

  /** The part of our own environment that any program needs, and that holds no secret. */
  public static Map<String, String> basicEnvironment() {
    Set<String> basic = Set.of("PATH", "HOME", "TMPDIR", "LANG", "LC_ALL", "LC_CTYPE");
    return new HashMap<>(Maps.filterKeys(System.getenv(), basic::contains));
  }
}
