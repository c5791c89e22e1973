package dev.patchwright.engine.retarget;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.javascript.rhino.Node;
import dev.patchwright.engine.retarget.Use.Pick;
import dev.patchwright.engine.retarget.Use.Purpose;
import dev.patchwright.engine.source.Call;
import dev.patchwright.engine.source.Cheerio;
import dev.patchwright.engine.source.Flow;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows each reading in a parser back to the call that found its elements. */
final class Uses {
  private static final Set<String> PICKING = Set.of("eq", "get", "at");
  private static final Set<String> KEEPING_ORDER = Set.of("toArray", "get", "clone");
  private static final Set<String> THINNING =
      Set.of("filter", "not", "has", "slice", "reverse", "sort");

  /**
   * The way from a reading back to a call.
   *
   * @param each whether the reading is of each element in turn, or of one that can't be told
   * @param mapped whether the pick is among what a {@code map} made of the elements
   */
  private record Route(@Nullable Pick pick, boolean each, boolean mapped) {
    static final Route DIRECT = new Route(null, false, false);
    static final Route EACH = new Route(null, true, false);

    Route picking(Pick other) {
      return new Route(other, false, false);
    }
  }

  private final Flow flow;
  private final SetMultimap<Node, Use> uses = LinkedHashMultimap.create();
  private final SetMultimap<Node, Pick> mappedPicks = LinkedHashMultimap.create();

  Uses(Flow flow) {
    this.flow = flow;
    for (Node node : flow.source().nodes()) {
      Call.of(node).ifPresent(this::noteReading);
      if (Call.isIndexing(node) || (node.isName() && node.getParent().isArrayPattern())) {
        back(
            node,
            Route.DIRECT,
            new HashSet<>(),
            (call, route) -> {
              if (route.mapped && route.pick != null) {
                mappedPicks.put(call, route.pick);
              }
            });
      }
    }
  }

  List<Use> of(Node call) {
    Set<Pick> picks = mappedPicks.get(call);
    return uses.get(call).stream()
        .flatMap(use ->
            use.pick() != null || picks.isEmpty()
                ? Stream.of(use)
                : picks.stream().map(pick -> new Use(use.purpose(), pick)))
        .toList();
  }

  /** The calls that can have found the elements of an expression. */
  Set<Node> callsBehind(Node expression) {
    Set<Node> calls = new LinkedHashSet<>();
    back(expression, Route.DIRECT, new HashSet<>(), (call, _) -> calls.add(call));
    return calls;
  }

  private void noteReading(Call call) {
    Node receiver = call.receiver();
    if (receiver == null) {
      call.argument(1)
          .filter(_ -> flow.isDollar(call.callee()))
          .ifPresent(context -> note(context, Purpose.CONTEXT));
    } else if (call.isMethod(Cheerio.READING_TEXT)) {
      note(receiver, Purpose.TEXT);
    } else if (call.isMethod(Cheerio.READING_ATTRIBUTE)) {
      note(receiver, Purpose.ATTRIBUTE);
    } else if (Cheerio.traverses(call) || call.isMethod(Set.of("is", "hasClass", "has"))) {
      note(receiver, Purpose.CONTEXT);
    }
  }

  private void note(Node elements, Purpose purpose) {
    back(
        elements,
        Route.DIRECT,
        new HashSet<>(),
        (call, route) -> {
          boolean firstOnly = purpose == Purpose.ATTRIBUTE && route.pick == null && !route.each;
          uses.put(call, new Use(purpose, firstOnly ? Pick.FIRST : route.pick));
        });
  }

  private void back(
      Node expression, Route route, Set<List<Object>> seen, BiConsumer<Node, Route> found) {
    for (Node origin : flow.origins(expression)) {
      if (seen.add(List.of(origin, route))) {
        step(origin, route, found, (earlier, further) -> back(earlier, further, seen, found));
      }
    }
  }

  private void step(
      Node origin, Route route, BiConsumer<Node, Route> found, BiConsumer<Node, Route> onward) {
    flow.loopsGiving(origin).forEach(loop -> onward.accept(loop.collection(), Route.EACH));
    if (Call.isIndexing(origin)) {
      picks(origin.getLastChild(), route)
          .forEach(further -> onward.accept(origin.getFirstChild(), further));
    } else if (origin.isName()
        && origin.getParent().isArrayPattern()
        && origin.getGrandparent().isDestructuringLhs()) {
      Pick place = new Pick(origin.getParent().getIndexOfChild(origin), origin);
      onward.accept(origin.getGrandparent().getLastChild(), route.picking(place));
    } else if (origin.isArrayLit() && origin.hasOneChild() && origin.getFirstChild().isSpread()) {
      onward.accept(origin.getFirstFirstChild(), route);
    }
    Call.of(origin).ifPresent(call -> step(call, route, found, onward));
  }

  private void step(
      Call call, Route route, BiConsumer<Node, Route> found, BiConsumer<Node, Route> onward) {
    Node receiver = call.receiver();
    if (Cheerio.traverses(call)) {
      found.accept(call.node(), route);
    } else if (receiver == null || call.callee().matchesQualifiedName("Array.from")) {
      // $ takes a selector or elements; whichever it is, the other way leads nowhere.
      found.accept(call.node(), route);
      call.argument(0).ifPresent(argument -> onward.accept(argument, route));
    } else if (call.isMethod(PICKING) && !call.arguments().isEmpty()) {
      picks(call.arguments().getFirst(), route)
          .forEach(further -> onward.accept(receiver, further));
    } else if (call.isMethod(Set.of("first", "last"))) {
      onward.accept(receiver, route.picking(call.name().equals("first") ? Pick.FIRST : Pick.LAST));
    } else if (call.isMethod(KEEPING_ORDER)) {
      onward.accept(receiver, route);
    } else if (call.name().equals("map")) {
      onward.accept(receiver, new Route(route.pick, route.each, true));
    } else if (call.isMethod(THINNING) || call.name().equals("find")) {
      onward.accept(receiver, Route.EACH);
    }
  }

  private List<Route> picks(Node index, Route route) {
    return flow.origins(index).stream()
        .map(origin -> {
          if (origin.isNeg() && origin.getFirstChild().isNumber()) {
            return route.picking(new Pick(-(int) origin.getFirstChild().getDouble(), null));
          }
          return origin.isNumber()
              ? route.picking(new Pick((int) origin.getDouble(), origin))
              : Route.EACH;
        })
        .toList();
  }
}
