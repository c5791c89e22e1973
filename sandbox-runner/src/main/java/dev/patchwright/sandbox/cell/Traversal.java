package dev.patchwright.sandbox.cell;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.DocumentOrder;
import dev.patchwright.dom.Html;
import dev.patchwright.dom.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/** The host's side of {@code selection.js}: from nodes to other nodes. */
final class Traversal {
  private static final int MAX_KEPT_SELECTORS = 1_000;

  private final Handles handles;
  private final Tracer tracer;
  private final Map<String, Css> selectors = new HashMap<>();

  Traversal(Handles handles, Tracer tracer) {
    this.handles = handles;
    this.tracer = tracer;
  }

  void offer(HostFunctions host) {
    host.define(
        "select",
        args ->
            handles.ids(select(handles.elements(args[0]), args[1].asString(), args[2].asString())));
    host.define(
        "matching",
        args ->
            handles.ids(
                matching(handles.elements(args[0]), args[1].asString(), args[2].asString())));
    host.define(
        "walk", args -> handles.ids(walk(handles.nodes(args[0]), args[1].asString(), args[2])));
    host.define(
        "walkUntil",
        args ->
            handles.ids(walkUntil(handles.nodes(args[0]), args[1].asString(), args[2], args[3])));
    host.define("closest", args -> handles.ids(closest(handles.nodes(args[0]), args[1])));
    host.define("sorted", args -> handles.ids(DocumentOrder.sort(handles.nodes(args[0]))));
    host.define("hasClass", args -> hasClass(handles.elements(args[0]), args[1].asString()));
  }

  private List<Element> select(List<Element> from, String selector, String method) {
    return noted(method, selector, from, css(selector).select(from));
  }

  private List<Element> matching(List<Element> from, String selector, String method) {
    Css css = css(method.equals("has") ? ":has(" + selector + ")" : selector);
    return noted(method, selector, from, css.filter(from));
  }

  private boolean hasClass(List<Element> from, String name) {
    List<Element> having = new ArrayList<>(from);
    having.removeIf(
        element ->
            name.isEmpty()
                || !Words.contains(requireNonNullElse(Html.attr(element, "class"), ""), name));
    return !noted("hasClass", name, from, having).isEmpty();
  }

  private List<Element> walk(List<Node> from, String axis, Value filter) {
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

  private List<Element> walkUntil(List<Node> from, String axis, Value stop, Value filter) {
    List<Element> reached = new ArrayList<>();
    List<Element> stops = new ArrayList<>();
    BiPredicate<Element, Integer> test = test(stop);
    for (Node node : from) {
      Optional.ofNullable(collect(node, axis, test, reached)).ifPresent(stops::add);
    }
    if (stop.isString()) {
      noted(axis, stop.asString(), from, stops);
    }
    return finish(from, axis, reached, filter);
  }

  private List<Element> closest(List<Node> from, Value match) {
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
    return match.isString()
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
    List<Element> kept = filter.isNull() ? reached : filtered(from, axis, reached, filter);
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
    if (match.isString()) {
      Css css = css(match.asString());
      return (element, _) -> css.is(element);
    }
    return (element, index) ->
        !match.isNull() && match.execute(handles.id(element), index).asBoolean();
  }

  private List<Element> noted(
      String method, String selector, List<? extends Node> from, List<Element> to) {
    tracer.note(Trace.Kind.SELECTOR, method, selector, from, to);
    return to;
  }

  private Css css(String selector) {
    if (selectors.size() > MAX_KEPT_SELECTORS) {
      selectors.clear();
    }
    return selectors.computeIfAbsent(selector, Css::of);
  }
}
