package dev.patchwright.engine.source;

import static java.util.Objects.requireNonNull;

import com.google.javascript.rhino.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An iteration over a collection.
 *
 * @param node the {@code for} statement, or the call that takes the callback
 * @param body what runs for each item: a block, or the callback's function
 * @param item the name or pattern that holds each item; null where the callback takes none
 */
public record Loop(Node node, Style style, Node collection, Node body, @Nullable Node item) {
  /** How the loop hands over its item. */
  public enum Style {
    /** {@code for (const item of items)} */
    FOR_OF,
    /** {@code for (let i = 0; ...) { const item = items[i]; ... }} */
    COUNTED,
    /** {@code items.map((item, index) => ...)} */
    ARRAY,
    /** {@code $(...).each((index, item) => ...)}, with the item also in {@code this} */
    CHEERIO
  }

  private static final Set<String> ITERATING =
      Set.of(
          "map", "flatMap", "forEach", "each", "filter", "find", "some", "every", "reduce", "not",
          "from");
  private static final Set<String> TO_ARRAY = Set.of("toArray", "get");

  static List<Loop> of(Node node, Flow flow) {
    if (node.isVanillaFor() && Bindings.declaresVariables(node.getFirstChild())) {
      return counted(node, flow.source().names());
    }
    if (node.isForOf()) {
      Node head = node.getFirstChild();
      Node item = Bindings.declaresVariables(head) ? head.getFirstChild() : head;
      return List.of(
          new Loop(
              node,
              Style.FOR_OF,
              node.getSecondChild(),
              node.getLastChild(),
              item.isDestructuringLhs() ? item.getFirstChild() : item));
    }
    return Call.of(node)
        .filter(call -> call.isMethod(ITERATING))
        .map(call -> callbacks(call, flow))
        .orElse(List.of());
  }

  private static List<Loop> counted(Node loop, Bindings names) {
    for (Node counter : names.usesOf(loop.getFirstFirstChild())) {
      Node access = counter.getParent();
      Node collection =
          Call.isIndexing(access)
              ? access.getFirstChild()
              : Call.taking(counter).map(Call::receiver).orElse(null);
      Node statement = ParserSource.statementOf(counter);
      if (collection != null
          && Bindings.declaresVariables(statement)
          && statement.getParent().equals(loop.getLastChild())) {
        return List.of(
            new Loop(
                loop, Style.COUNTED, collection, loop.getLastChild(), statement.getFirstChild()));
      }
    }
    return List.of();
  }

  private static List<Loop> callbacks(Call call, Flow flow) {
    boolean arrayFrom = call.name().equals("from");
    Optional<Node> callback = call.argument(arrayFrom ? 1 : 0);
    if (callback.isEmpty()) {
      return List.of();
    }
    Node collection = arrayFrom ? call.arguments().getFirst() : requireNonNull(call.receiver());
    boolean cheerio = call.name().equals("each") || (!arrayFrom && isSelection(collection, flow));
    int position = cheerio || call.name().equals("reduce") ? 1 : 0;
    return flow.functions(callback.get()).stream()
        .map(function ->
            new Loop(
                call.node(),
                cheerio ? Style.CHEERIO : Style.ARRAY,
                collection,
                function,
                parameter(function, position)))
        .toList();
  }

  /** Whether an expression gives cheerio's own kind of collection rather than an array. */
  public static boolean isSelection(Node expression, Flow flow) {
    Node node = flow.initializer(expression).orElse(expression);
    // A chain ends at its first link; the limit stops a variable that is defined by itself.
    for (int link = 0; link < 50; link++) {
      Optional<Call> call = Call.of(node);
      if (call.isEmpty() || call.get().isMethod(TO_ARRAY)) {
        return false;
      }
      Node receiver = call.get().receiver();
      if (receiver == null || Cheerio.traverses(call.get())) {
        return receiver != null || flow.isDollar(call.get().callee());
      }
      node = flow.initializer(receiver).orElse(receiver);
    }
    return false;
  }

  private static @Nullable Node parameter(Node function, int position) {
    Node parameters = function.getSecondChild();
    return position < parameters.getChildCount() ? parameters.getChildAtIndex(position) : null;
  }
}
