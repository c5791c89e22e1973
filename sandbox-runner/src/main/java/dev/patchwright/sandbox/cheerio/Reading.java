package dev.patchwright.sandbox.cheerio;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.dom.Html;
import dev.patchwright.dom.Markup;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.graalvm.polyglot.Value;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Reads the attributes, text and markup of nodes. */
final class Reading {
  private static final Set<String> BOOLEAN_ATTRIBUTES =
      Set.of(
          "autofocus",
          "autoplay",
          "async",
          "checked",
          "controls",
          "defer",
          "disabled",
          "hidden",
          "loop",
          "multiple",
          "open",
          "readonly",
          "required",
          "scoped",
          "selected");

  private final Guest guest;
  private final Lookups lookups;

  Reading(Guest guest, Lookups lookups) {
    this.guest = guest;
    this.lookups = lookups;
  }

  void offer(BiConsumer<String, Guest.Body> host) {
    host.accept("attribute", args -> guest.orUndefined(attribute(args)));
    host.accept(
        "property",
        args -> guest.orUndefined(attr(NodeProxy.element(args[0]), args[1].asString(), "prop")));
    host.accept(
        "attributeNames",
        args ->
            guest.array(
                NodeProxy.node(args[0]).attributes().asList().stream()
                    .map(Attribute::getKey)
                    .toArray()));
    host.accept("textOf", args -> joined(Cheerio.nodesOf(args[0]), Html::text));
    host.accept("outerHtml", args -> joined(Cheerio.nodesOf(args[0]), Markup::outer));
    host.accept("innerHtml", args -> Markup.inner(NodeProxy.node(args[0])));
    host.accept("innerText", args -> innerText(NodeProxy.node(args[0])));
    host.accept("siblingIndex", args -> siblingIndex(NodeProxy.element(args[0])));
  }

  /**
   * Takes an element and a name; to be traced, also the method, and its literal if that differs.
   */
  private @Nullable String attribute(Value[] args) {
    Element element = NodeProxy.element(args[0]);
    String name = args[1].asString();
    String value = element == null ? null : Html.attr(element, name);
    return args.length < 3
        ? value
        : noted(args[2].asString(), args.length > 3 ? args[3].asString() : name, element, value);
  }

  @Nullable String attr(@Nullable Element element, String name, String method) {
    return noted(method, name, element, element == null ? null : valueOf(element, name));
  }

  private static @Nullable String valueOf(Element element, String name) {
    String value = Html.attr(element, name);
    if (value != null) {
      return BOOLEAN_ATTRIBUTES.contains(name) ? name : value;
    }
    if (!name.equals("value")) {
      return null;
    }
    boolean checkable =
        element.nameIs("input") && Set.of("radio", "checkbox").contains(element.attr("type"));
    return element.nameIs("option") ? Html.text(element) : checkable ? "on" : null;
  }

  private @Nullable String noted(
      String method, String literal, @Nullable Element element, @Nullable String value) {
    List<Element> from = element == null ? List.of() : List.of(element);
    lookups.note(Trace.Kind.ATTRIBUTE, method, literal, from, value == null ? List.of() : from);
    return value;
  }

  private static int siblingIndex(@Nullable Element element) {
    return element == null || Html.parent(element) == null ? -1 : element.elementSiblingIndex();
  }

  private static String innerText(Node root) {
    StringBuilder text = new StringBuilder();
    root.filter((node, _) -> {
      if (node instanceof Element element) {
        boolean hidden = isCode(element) || Html.isTemplate(element);
        return hidden ? NodeFilter.FilterResult.SKIP_CHILDREN : NodeFilter.FilterResult.CONTINUE;
      }
      text.append(Html.text(node));
      return NodeFilter.FilterResult.CONTINUE;
    });
    return text.toString();
  }

  static boolean isCode(Element element) {
    return element.nameIs("script") || element.nameIs("style");
  }

  static String joined(List<Node> nodes, Function<Node, String> read) {
    return nodes.size() == 1
        ? read.apply(nodes.getFirst())
        : nodes.stream().map(read).collect(joining());
  }
}
