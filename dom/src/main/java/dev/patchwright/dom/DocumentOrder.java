package dev.patchwright.dom;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Node;

/** Sorts nodes as they stand in their page. */
public final class DocumentOrder {
  private DocumentOrder() {}

  /** Drops repeats. Nodes of different trees come tree by tree, in the order of first mention. */
  public static <T extends Node> List<T> sort(Collection<T> nodes) {
    Map<Node, Integer> trees = new HashMap<>();
    Map<T, int[]> paths = new HashMap<>();
    nodes.forEach(node -> paths.computeIfAbsent(node, _ -> path(node, trees)));
    return paths.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Arrays::compare))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static int[] path(Node node, Map<Node, Integer> trees) {
    Deque<Integer> path = new ArrayDeque<>();
    for (Node at = node; at != null; at = at.parentNode()) {
      path.push(at.hasParent() ? at.siblingIndex() : trees.computeIfAbsent(at, _ -> trees.size()));
    }
    return path.stream().mapToInt(Integer::intValue).toArray();
  }
}
