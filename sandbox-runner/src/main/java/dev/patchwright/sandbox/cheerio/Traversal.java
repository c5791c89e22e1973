package dev.patchwright.sandbox.cheerio;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.DocumentOrder;
import dev.patchwright.dom.Html;
import dev.patchwright.dom.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/** From nodes to other nodes. A match is a selector, a function, a node or a selection. */
final class Traversal {
  static final List<String> AXES =
      List.of(
          "parent",
          "parents",
          "parentsUntil",
          "next",
          "nextAll",
          "nextUntil",
          "prev",
          "prevAll",
          "prevUntil",
          "siblings",
          "children");

  private static final int MAX_KEPT_SELECTORS = 1_000;

  private final Cheerio cheerio;
  private final Lookups lookups;
  private final Map<String, Css> selectors = new HashMap<>();

  Traversal(Cheerio cheerio, Lookups lookups) {
    this.cheerio = cheerio;
    this.lookups = lookups;
  }

  void offer(BiConsumer<String, Guest.Body> host) {
    host.accept(
        "matching",
        args -> matching(Selection.of(args[0]), args[1].asString(), args[2].asString()));
    host.accept("sorted", args -> cheerio.array(DocumentOrder.sort(Cheerio.nodesOf(args[0]))));
    host.accept(
        "contains", args -> !below(Cheerio.nodesOf(args[0]), Cheerio.nodesOf(args[1])).isEmpty());
  }

  List<Element> select(List<Element> from, String selector, String method) {
    return noted(method, selector, from, css(selector).select(from));
  }

  /** Those of the candidates that lie within one of the containers. */
  static List<Node> below(List<Node> containers, List<Node> candidates) {
    Set<Node> around = new HashSet<>(containers);
    return candidates.stream()
        .filter(node ->
            Stream.iterate(node.parentNode(), Objects::nonNull, Node::parentNode)
                .anyMatch(around::contains))
        .toList();
  }

  private Selection matching(Selection selection, String selector, String method) {
    Css css = css(method.equals("has") ? ":has(" + selector + ")" : selector);
    List<Element> from = selection.elements();
    return selection.derive(noted(method, selector, from, css.filter(from)));
  }

  boolean hasClass(List<Element> from, String name) {
    List<Element> having = new ArrayList<>(from);
    having.removeIf(element ->
        name.isEmpty()
            || !Words.containsPhrase(requireNonNullElse(Html.attr(element, "class"), ""), name));
    return !noted("hasClass", name, from, having).isEmpty();
  }

  List<Element> walk(List<Node> from, String axis, Value filter) {
    List<Element> reached = new ArrayList<>();
    for (Node node : from) {
      switch (axis) {
        case "children" ->
            reached.addAll(node instanceof Element element ? Html.children(element) : List.of());
        case "siblings" -> reached.addAll(siblings(node));
        case "parent", "next", "prev" ->
            Optional.ofNullable(step(node, axis)).ifPresent(reached::add);
        default -> collect(node, axis, (_, _) -> false, reached);
      }
    }
    return finish(from, axis, reached, filter);
  }

  List<Element> walkUntil(List<Node> from, String axis, Value stop, Value filter) {
    List<Element> reached = new ArrayList<>();
    List<Element> stops = new ArrayList<>();
    BiPredicate<Element, Integer> test = test(stop);
    for (Node node : from) {
      Optional.ofNullable(collect(node, axis, test, reached)).ifPresent(stops::add);
    }
    if (isSelector(stop)) {
      noted(axis, stop.asString(), from, stops);
    }
    return finish(from, axis, reached, filter);
  }

  List<Element> closest(List<Node> from, Value match) {
    BiPredicate<Element, Integer> test = test(match);
    Set<Element> found = new LinkedHashSet<>();
    for (Node node : from) {
      Element at =
          node instanceof Element element && !(node instanceof Document)
              ? element
              : Html.parent(node);
      while (at != null && !test.test(at, 0)) {
        at = Html.parent(at);
      }
      Optional.ofNullable(at).ifPresent(found::add);
    }
    return isSelector(match)
        ? noted("closest", match.asString(), from, List.copyOf(found))
        : List.copyOf(found);
  }

  /** Adds the elements along an axis, and returns the one that stopped it. */
  private static @Nullable Element collect(
      Node node, String axis, BiPredicate<Element, Integer> stop, List<Element> reached) {
    Element at = step(node, axis);
    for (; at != null && !stop.test(at, reached.size()); at = step(at, axis)) {
      reached.add(at);
    }
    return at;
  }

  private static @Nullable Element step(Node node, String axis) {
    if (axis.startsWith("parent")) {
      return Html.parent(node);
    }
    return axis.startsWith("next") ? node.nextElementSibling() : node.previousElementSibling();
  }

  private static List<Element> siblings(Node node) {
    Element parent = node.parentElement();
    return parent == null
        ? List.of()
        : parent.children().stream().filter(other -> !other.equals(node)).toList();
  }

  private List<Element> finish(List<Node> from, String axis, List<Element> reached, Value filter) {
    List<Element> kept =
        cheerio.guest.isTruthy(filter) ? filtered(from, axis, reached, filter) : reached;
    if (from.size() < 2) {
      return kept;
    }
    return switch (axis) {
      case "parents", "parentsUntil" -> DocumentOrder.sort(kept).reversed();
      case "siblings" -> DocumentOrder.sort(kept);
      case "next", "prev" -> kept;
      default -> List.copyOf(new LinkedHashSet<>(kept));
    };
  }

  private List<Element> filtered(
      List<Node> from, String axis, List<Element> reached, Value filter) {
    if (filter.isString()) {
      return noted(axis, filter.asString(), from, css(filter.asString()).filter(reached));
    }
    BiPredicate<Element, Integer> test = test(filter);
    return IntStream.range(0, reached.size())
        .filter(i -> test.test(reached.get(i), i))
        .mapToObj(reached::get)
        .toList();
  }

  private BiPredicate<Element, Integer> test(Value match) {
    if (!cheerio.guest.isTruthy(match)) {
      return (_, _) -> false;
    }
    if (match.isString()) {
      Css css = css(match.asString());
      return (element, _) -> css.is(element);
    }
    Value passes = cheerio.guest.ask("predicateOf", match);
    return (element, index) -> passes.execute(cheerio.proxy(element), index).asBoolean();
  }

  private boolean isSelector(Value match) {
    return match.isString() && cheerio.guest.isTruthy(match);
  }

  private List<Element> noted(
      String method, String selector, List<? extends Node> from, List<Element> to) {
    lookups.note(Trace.Kind.SELECTOR, method, selector, from, to);
    return to;
  }

  private Css css(String selector) {
    if (selectors.size() > MAX_KEPT_SELECTORS) {
      selectors.clear();
    }
    return selectors.computeIfAbsent(selector, Css::of);
  }
}
