package dev.patchwright.cli.process;

import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/** Ends a process and all that it started. */
final class ProcessTree {
  private static final Duration KILL_WAIT = Duration.ofSeconds(1);
  private static final Duration POLL = Duration.ofMillis(10);

  private ProcessTree() {}

  /** Asks the root to stop, and kills whatever is left of the tree once it has, or after grace. */
  static void end(ProcessHandle root, Duration grace) {
    // Listed first: once the root is gone, nothing leads to its children.
    Set<ProcessHandle> tree = root.descendants().collect(toCollection(HashSet::new));
    tree.add(root);
    root.destroy();
    awaitEnd(Set.of(root), grace);
    if (isRunning(root)) {
      root.descendants().forEach(tree::add);
    }
    tree.forEach(ProcessHandle::destroyForcibly);
    awaitEnd(tree, KILL_WAIT);
  }

  /** In a container that reaps nothing, a dead orphan stays "alive", but has no command. */
  static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  private static void awaitEnd(Set<ProcessHandle> processes, Duration patience) {
    Stopwatch waited = Stopwatch.createStarted();
    while (processes.stream().anyMatch(ProcessTree::isRunning)
        && waited.elapsed().compareTo(patience) < 0) {
      Uninterruptibles.sleepUninterruptibly(POLL);
    }
  }
}
