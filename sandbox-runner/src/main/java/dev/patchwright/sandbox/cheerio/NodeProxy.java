package dev.patchwright.sandbox.cheerio;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/** A node of the page, with the fields that domhandler gives it. */
final class NodeProxy extends ScriptObject {
  private final Node node;
  private @Nullable Value attribs;
  private @Nullable Value children;
  private int childrenListedAt;

  NodeProxy(Cheerio cheerio, Node node) {
    super(cheerio);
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
    return switch (name) {
      case "type", "nodeType", "parent", "parentNode" -> true;
      case "next", "nextSibling", "prev", "previousSibling" -> true;
      case "children", "childNodes", "firstChild", "lastChild" -> node instanceof Element;
      case "name" -> isTag() || node instanceof DocumentType;
      case "tagName", "namespace", "attribs", "attributes" -> isTag();
      case "data", "nodeValue" -> !(node instanceof Element);
      default -> false;
    };
  }

  @Override
  @Nullable Object read(String name) {
    return switch (name) {
      case "type" -> type();
      case "nodeType" -> nodeType();
      case "parent", "parentNode" -> relative(node.parentNode());
      case "next", "nextSibling" -> relative(node.nextSibling());
      case "prev", "previousSibling" -> relative(node.previousSibling());
      case "children", "childNodes" -> children();
      case "firstChild" -> relative(node.firstChild());
      case "lastChild" -> relative(node.lastChild());
      case "name", "tagName" -> node instanceof Element tag ? tag.tagName() : "!doctype";
      case "namespace" -> ((Element) node).tag().namespace();
      case "attribs" -> attribs();
      case "attributes" -> guest.ask("attributes", this);
      default -> node instanceof DocumentType ? "!DOCTYPE " + node.nodeValue() : node.nodeValue();
    };
  }

  @Override
  boolean write(String name, Value value) {
    if (!defines(name)) {
      return false;
    }
    switch (name) {
      case "name", "tagName" -> cheerio.editing.rename(node, guest.string(value));
      case "data", "nodeValue" -> cheerio.editing.setData(node, guest.string(value));
      case "children", "childNodes" -> cheerio.editing.insert(node, "fill", Cheerio.nodesOf(value));
      case "attribs" -> replaceAttribs(value);
      default ->
          throw new IllegalArgumentException(
              "The sandbox can't set a node's %s. Use replaceWith, append or remove."
                  .formatted(name));
    }
    return true;
  }

  /** Without the relatives, which lead in a circle. */
  @Override
  Stream<String> keys() {
    return Stream.of("type", "name", "attribs", "data").filter(this::defines);
  }

  private boolean isTag() {
    return node instanceof Element && !(node instanceof Document);
  }

  /** Kept, or a loop over {@code children[i]} would list them all at every step. */
  private Value children() {
    if (children == null || childrenListedAt != cheerio.editing.moves()) {
      children = cheerio.array(node.childNodes());
      childrenListedAt = cheerio.editing.moves();
    }
    return children;
  }

  private Value attribs() {
    if (attribs == null) {
      attribs = guest.ask("attribs", this);
    }
    return attribs;
  }

  private void replaceAttribs(Value given) {
    guest.ask("replaceAttribs", this, given, cheerio.proxy(node.shallowClone()));
    attribs = null;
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
