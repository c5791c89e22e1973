package dev.patchwright.sandbox.cheerio;

import dev.patchwright.dom.Html;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Makes and changes nodes. */
final class Editing {
  private final Cheerio cheerio;
  private boolean changed;
  private int moves;

  Editing(Cheerio cheerio) {
    this.cheerio = cheerio;
  }

  void offer(BiConsumer<String, Guest.Body> host) {
    host.accept("parseDocument", args -> cheerio.proxy(Html.parse(args[0].asString())));
    host.accept(
        "fragment",
        args ->
            cheerio.proxy(
                fragment(args[0].asString(), NodeProxy.element(cheerio.guest.argument(args, 1)))));
    host.accept(
        "copiesOf",
        args ->
            cheerio.array(
                holderOf(Cheerio.nodesOf(args[0]).stream().flatMap(Editing::copies).toList())
                    .childNodes()));
    host.accept("createText", args -> cheerio.proxy(new TextNode(args[0].asString())));
    host.accept(
        "place",
        edit(
            args -> insert(NodeProxy.node(args[0]), args[1].asString(), Cheerio.nodesOf(args[2]))));
    host.accept("detach", edit(args -> detach(Cheerio.nodesOf(args[0]))));
    host.accept(
        "setAttribute",
        edit(args -> setAttribute(NodeProxy.node(args[0]), args[1].asString(), args[2])));
  }

  boolean changed() {
    return changed;
  }

  /** Goes up whenever a node gains or loses children. */
  int moves() {
    return moves;
  }

  static Node fragment(String html, @Nullable Element context) {
    return holderOf(Html.parseFragment(html, context));
  }

  void rename(Node node, String name) {
    changed = true;
    if (node instanceof Element element) {
      element.tagName(name);
    }
  }

  private Guest.Body edit(Consumer<Value[]> change) {
    return args -> {
      changed = true;
      change.accept(args);
      return true;
    };
  }

  /** As in cheerio, new nodes are siblings under a root of their own. */
  private static Node holderOf(List<Node> nodes) {
    return new Document("").appendChildren(nodes);
  }

  private static Stream<Node> copies(Node node) {
    return node instanceof Document ? node.childNodesCopy().stream() : Stream.of(node.clone());
  }

  void insert(Node target, String where, List<Node> nodes) {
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
    detach(nodes);
    parent.insertChildren(marker.siblingIndex(), new LinkedHashSet<>(nodes));
    marker.remove();
  }

  private void detach(List<Node> nodes) {
    changed = true;
    moves++;
    // From the end, so that jsoup has no siblings to shift.
    nodes.reversed().forEach(Node::remove);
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

  void setData(Node node, String data) {
    changed = true;
    switch (node) {
      case TextNode text -> text.text(data);
      case DataNode code -> code.setWholeData(data);
      case Comment comment -> comment.setData(data);
      default -> {}
    }
  }
}
