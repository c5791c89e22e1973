package dev.patchwright.sandbox.cell;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.dom.Html;
import dev.patchwright.dom.Markup;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** The host's functions that read nodes: their fields, attributes, text and markup. */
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

  private final Handles handles;
  private final Tracer tracer;

  Reading(Handles handles, Tracer tracer) {
    this.handles = handles;
    this.tracer = tracer;
  }

  void offer(HostFunctions host) {
    host.define("describe", args -> describe(handles.node(args[0]), args[1].asString()));
    host.define(
        "relative", args -> handles.ids(relatives(handles.node(args[0]), args[1].asString())));
    host.define("attribute", this::attribute);
    host.define(
        "attr", args -> attr(handles.element(args[0]), args[1].asString(), args[2].asString()));
    host.define(
        "attributeNames",
        args ->
            ProxyArray.fromArray(
                handles.node(args[0]).attributes().asList().stream()
                    .map(Attribute::getKey)
                    .toArray()));
    host.define("textOf", args -> joined(handles.nodes(args[0]), Html::text));
    host.define("outerHtml", args -> joined(handles.nodes(args[0]), Markup::outer));
    host.define("innerHtml", args -> Markup.inner(handles.node(args[0])));
    host.define("innerText", args -> innerText(handles.node(args[0])));
  }

  /**
   * Takes an element and a name; to be traced, also the method, and its literal if that differs.
   */
  private @Nullable String attribute(Value[] args) {
    Element element = handles.element(args[0]);
    String name = args[1].asString();
    String value = element == null ? null : Html.attr(element, name);
    return args.length < 3
        ? value
        : noted(args[2].asString(), args.length > 3 ? args[3].asString() : name, element, value);
  }

  private @Nullable String attr(@Nullable Element element, String name, String method) {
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
    tracer.note(Trace.Kind.ATTRIBUTE, method, literal, from, value == null ? List.of() : from);
    return value;
  }

  private static @Nullable Object describe(Node node, String field) {
    Element element = node instanceof Element found && !(node instanceof Document) ? found : null;
    return switch (field) {
      case "type" -> typeOf(node);
      case "name" ->
          element != null ? element.tagName() : node instanceof DocumentType ? "!doctype" : null;
      case "namespace" -> element == null ? null : element.tag().namespace();
      case "index" ->
          element == null || Html.parent(element) == null ? -1 : element.elementSiblingIndex();
      default -> node instanceof Element ? null : node.nodeValue();
    };
  }

  private static String typeOf(Node node) {
    return switch (node) {
      case Document _ -> "root";
      case Element element -> isCode(element) ? element.tagName() : "tag";
      case Comment _ -> "comment";
      case DocumentType _ -> "directive";
      default -> "text";
    };
  }

  private static List<Node> relatives(Node node, String axis) {
    if (axis.equals("children")) {
      return node.childNodes();
    }
    Node relative =
        switch (axis) {
          case "parent" -> node.parentNode();
          case "next" -> node.nextSibling();
          case "prev" -> node.previousSibling();
          case "firstChild" -> node.firstChild();
          default -> node.lastChild();
        };
    return relative == null ? List.of() : List.of(relative);
  }

  private static String innerText(Node root) {
    StringBuilder text = new StringBuilder();
    root.filter(
        (node, _) -> {
          if (node instanceof Element element) {
            boolean hidden = isCode(element) || Html.isTemplate(element);
            return hidden
                ? NodeFilter.FilterResult.SKIP_CHILDREN
                : NodeFilter.FilterResult.CONTINUE;
          }
          text.append(Html.text(node));
          return NodeFilter.FilterResult.CONTINUE;
        });
    return text.toString();
  }

  private static boolean isCode(Element element) {
    return element.nameIs("script") || element.nameIs("style");
  }

  private static String joined(List<Node> nodes, Function<Node, String> read) {
    return nodes.size() == 1
        ? read.apply(nodes.getFirst())
        : nodes.stream().map(read).collect(joining());
  }
}
