package dev.patchwright.engine.graft;

import com.google.javascript.rhino.Node;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Flow;
import dev.patchwright.engine.source.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The calls that lead to a loop's rows, as in {@code $('.job').not('.ad').slice(0, 10).toArray()}.
 *
 * @param head what finds the rows: {@code $('.job')}
 * @param links what is then done with them, first to last
 */
record RowChain(Node head, List<Call> links) {
  private static final Set<String> PASSING =
      Set.of(
          "toArray",
          "get",
          "slice",
          "filter",
          "not",
          "has",
          "reverse",
          "toReversed",
          "sort",
          "toSorted",
          "map");
  private static final int MOST_LINKS = 50;

  static RowChain of(Loop loop, Flow flow) {
    List<Call> links = new ArrayList<>();
    Node node = loop.collection();
    for (int i = 0; i < MOST_LINKS; i++) {
      Optional<Call> link = Call.of(node).filter(call -> call.isMethod(PASSING));
      link.ifPresent(links::addFirst);
      Optional<Node> earlier = link.map(Call::receiver).or(unwrapped(node, flow));
      if (earlier.isEmpty()) {
        break;
      }
      node = earlier.get();
    }
    return new RowChain(node, links);
  }

  private static Supplier<Optional<Node>> unwrapped(Node node, Flow flow) {
    if (node.isArrayLit() && node.hasOneChild() && node.getFirstChild().isSpread()) {
      return () -> Optional.of(node.getFirstFirstChild());
    }
    if (node.isCall() && node.getFirstChild().matchesQualifiedName("Array.from")) {
      return () -> Optional.ofNullable(node.getSecondChild());
    }
    return () -> flow.initializer(node);
  }

  static boolean makesArray(Call link) {
    return link.isMethod(Set.of("toArray", "get")) && link.arguments().isEmpty();
  }
}
