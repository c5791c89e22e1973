package dev.patchwright.sandbox.cell;

import dev.patchwright.dom.Html;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** The host's functions that make and change nodes. */
final class Editing {
  private final Handles handles;
  private boolean changed;

  Editing(Handles handles) {
    this.handles = handles;
  }

  void offer(HostFunctions host) {
    host.define("parseDocument", args -> handles.id(Html.parse(args[0].asString())));
    host.define(
        "parseFragment",
        args -> holderOf(Html.parseFragment(args[0].asString(), handles.element(args[1]))));
    host.define(
        "copy",
        args -> holderOf(handles.nodes(args[0]).stream().flatMap(Editing::copies).toList()));
    host.define("createText", args -> handles.id(new TextNode(args[0].asString())));
    host.define(
        "insert",
        edit(args -> insert(handles.node(args[0]), args[1].asString(), handles.nodes(args[2]))));
    // From the end, so that jsoup has no siblings to shift.
    host.define("detach", edit(args -> handles.nodes(args[0]).reversed().forEach(Node::remove)));
    host.define(
        "setAttribute",
        edit(args -> setAttribute(handles.node(args[0]), args[1].asString(), args[2])));
    host.define("setData", edit(args -> setData(handles.node(args[0]), args[1].asString())));
    host.define(
        "rename",
        edit(
            args ->
                handles.elements(args[0]).forEach(element -> element.tagName(args[1].asString()))));
  }

  /** Whether the page may no longer be as it was parsed. */
  boolean changed() {
    return changed;
  }

  private HostFunctions.Body edit(Consumer<Value[]> change) {
    return args -> {
      changed = true;
      change.accept(args);
      return true;
    };
  }

  /** As in cheerio, new nodes are siblings under a root of their own. */
  private Integer holderOf(List<Node> nodes) {
    return handles.id(new Document("").appendChildren(nodes));
  }

  private static Stream<Node> copies(Node node) {
    return node instanceof Document ? node.childNodesCopy().stream() : Stream.of(node.clone());
  }

  private static void insert(Node target, String where, List<Node> nodes) {
    boolean inside = Set.of("append", "prepend", "fill").contains(where);
    Element parent = inside && target instanceof Element element ? element : target.parentElement();
    if (parent == null) {
      return;
    }
    refuseCycle(parent, nodes);
    // The nodes may be the target or its neighbours, so a marker keeps the place while they leave.
    Node marker = new Comment("");
    switch (where) {
      case "append" -> parent.appendChild(marker);
      case "prepend" -> parent.prependChild(marker);
      case "fill" -> parent.empty().appendChild(marker);
      case "before" -> target.before(marker);
      case "after" -> target.after(marker);
      default -> target.replaceWith(marker);
    }
    nodes.reversed().forEach(Node::remove);
    parent.insertChildren(marker.siblingIndex(), new LinkedHashSet<>(nodes));
    marker.remove();
  }

  private static void refuseCycle(Element parent, List<Node> nodes) {
    Set<Node> moved = new HashSet<>(nodes);
    for (Node at = parent; at != null; at = at.parentNode()) {
      if (moved.contains(at)) {
        throw new IllegalArgumentException("An element can't be moved into itself");
      }
    }
  }

  private static void setAttribute(Node node, String name, Value value) {
    if (value.isNull()) {
      node.attributes().remove(name);
    } else {
      node.attributes().put(name, value.asString());
    }
  }

  private static void setData(Node node, String data) {
    switch (node) {
      case TextNode text -> text.text(data);
      case DataNode code -> code.setWholeData(data);
      case Comment comment -> comment.setData(data);
      default -> {}
    }
  }
}
