package dev.patchwright.sandbox.cheerio;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Set;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/** A node of the page, with the fields that domhandler gives it. */
final class NodeProxy extends ScriptObject {
  private static final Set<String> FIELDS =
      Set.of(
          """
          type nodeType name tagName namespace data nodeValue attribs attributes children childNodes
          firstChild lastChild parent parentNode next nextSibling prev previousSibling"""
              .split("\\s"));

  private final Cheerio cheerio;
  private final Node node;

  NodeProxy(Cheerio cheerio, Node node) {
    this.cheerio = cheerio;
    this.node = node;
  }

  static Node node(Value value) {
    checkArgument(Cheerio.isNode(value), "Expected a node of the page");
    return value.<NodeProxy>asProxyObject().node;
  }

  /** Null for anything but an element. */
  static @Nullable Element element(Value value) {
    return Cheerio.isNode(value) && node(value) instanceof Element element ? element : null;
  }

  Node node() {
    return node;
  }

  @Override
  boolean defines(String name) {
    return FIELDS.contains(name);
  }

  @Override
  @Nullable Object read(String name) {
    return switch (name) {
      case "parent", "parentNode" -> relative(node.parentNode());
      case "next", "nextSibling" -> relative(node.nextSibling());
      case "prev", "previousSibling" -> relative(node.previousSibling());
      case "firstChild" ->
          node instanceof Element ? relative(node.firstChild()) : cheerio.guest.undefined();
      case "lastChild" ->
          node instanceof Element ? relative(node.lastChild()) : cheerio.guest.undefined();
      default -> cheerio.guest.orUndefined(describe(name));
    };
  }

  @Override
  public void putMember(String name, Value value) {
    if (node instanceof Element element && (name.equals("name") || name.equals("tagName"))) {
      cheerio.editing.rename(element, cheerio.guest.string(value));
    } else if (!(node instanceof Element) && (name.equals("data") || name.equals("nodeValue"))) {
      cheerio.editing.setData(node, cheerio.guest.string(value));
    } else {
      super.putMember(name, value);
    }
  }

  /** Without the relatives, which lead in a circle. */
  @Override
  public Object getMemberKeys() {
    return node instanceof Element
        ? ProxyArray.fromArray("type", "name", "attribs")
        : ProxyArray.fromArray("type", "data");
  }

  private @Nullable Object describe(String field) {
    Element tag = node instanceof Element element && !(node instanceof Document) ? element : null;
    return switch (field) {
      case "type" -> type();
      case "nodeType" -> nodeType();
      case "name" -> node instanceof DocumentType ? "!doctype" : describe("tagName");
      case "tagName" -> tag == null ? null : tag.tagName();
      case "namespace" -> tag == null ? null : tag.tag().namespace();
      case "attribs", "attributes" -> tag == null ? null : cheerio.guest.ask(field, this);
      case "children", "childNodes" ->
          node instanceof Element ? cheerio.array(node.childNodes()) : null;
      default -> node instanceof Element ? null : node.nodeValue();
    };
  }

  private String type() {
    return switch (node) {
      case Document _ -> "root";
      case Element element -> Reading.isCode(element) ? element.tagName() : "tag";
      case Comment _ -> "comment";
      case DocumentType _ -> "directive";
      default -> "text";
    };
  }

  private int nodeType() {
    return switch (node) {
      case Document _ -> 9;
      case Element _, DocumentType _ -> 1;
      case Comment _ -> 8;
      default -> 3;
    };
  }

  private @Nullable Object relative(@Nullable Node other) {
    return other == null ? null : cheerio.proxy(other);
  }
}
