package dev.patchwright.engine.source;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableList;
import com.google.javascript.rhino.Node;
import dev.patchwright.core.repair.Outline;
import dev.patchwright.core.sandbox.Parser;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the selectors out of a parser that builds its records as one object literal. */
public final class Outlines {
  private static final Set<String> SELECTING =
      Set.of(
          "find",
          "children",
          "closest",
          "next",
          "nextAll",
          "prev",
          "prevAll",
          "siblings",
          "filter");

  private Outlines() {}

  public static Outline of(Parser parser, List<String> fields) {
    Optional<ParserSource> read = ParserSource.read(parser);
    if (read.isEmpty()) {
      return new Outline(parser.sha256(), null, List.of());
    }
    ParserSource source = read.get();
    Flow flow = new Flow(source);
    List<Node> keys =
        source.nodes().stream()
            .filter(Node::isObjectLit)
            .map(literal ->
                ImmutableList.copyOf(literal.children()).stream()
                    .filter(key -> key.isStringKey() && fields.contains(key.getString()))
                    .toList())
            .max(comparingInt(List::size))
            .orElse(List.of());
    return new Outline(
        parser.sha256(),
        keys.isEmpty() ? null : rows(flow, keys.getFirst()),
        keys.stream().map(key -> field(flow, key)).toList());
  }

  private static @Nullable String rows(Flow flow, Node key) {
    return flow.loops().stream()
        .filter(loop -> ParserSource.around(key).anyMatch(loop.body()::equals))
        .map(loop -> String.join(" ", selectors(flow, loop.collection())))
        .filter(selector -> !selector.isEmpty())
        .findFirst()
        .orElse(null);
  }

  private static Outline.Field field(Flow flow, Node key) {
    Node value = flow.initializer(key.getFirstChild()).orElse(key.getFirstChild());
    String attribute =
        literals(flow, value, call -> call.name().equals("attr")).findFirst().orElse(null);
    return new Outline.Field(
        key.getString(), selectors(flow, value), attribute, flow.source().text(value));
  }

  private static List<String> selectors(Flow flow, Node expression) {
    return literals(
            flow, expression, call -> call.isMethod(SELECTING) || flow.isDollar(call.callee()))
        .toList();
  }

  /** The strings that such calls take, in the order of the text, also behind a variable. */
  private static Stream<String> literals(Flow flow, Node expression, Predicate<Call> wanted) {
    return ParserSource.below(expression).stream()
        .flatMap(node ->
            flow
                .initializer(node)
                .filter(value -> !value.isFunction())
                .map(ParserSource::below)
                .orElse(List.of(node))
                .stream())
        .filter(node -> node.isStringLit() && Call.taking(node).filter(wanted).isPresent())
        .map(Node::getString);
  }
}
