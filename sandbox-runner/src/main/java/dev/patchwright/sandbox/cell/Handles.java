package dev.patchwright.sandbox.cell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/** The numbers by which a script knows nodes. The document is 0. */
final class Handles {
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> ids = new HashMap<>();

  /** An array of numbers to the script. Handed back, it need not be read one by one. */
  private final class Found implements ProxyArray {
    final List<? extends Node> members;

    Found(List<? extends Node> members) {
      this.members = List.copyOf(members);
    }

    @Override
    public Object get(long index) {
      return id(members.get((int) index));
    }

    @Override
    public void set(long index, Value value) {
      throw new UnsupportedOperationException();
    }

    @Override
    public long getSize() {
      return members.size();
    }
  }

  Handles(Document document) {
    nodes.add(document);
    ids.put(document, 0);
  }

  Integer id(Node node) {
    return ids.computeIfAbsent(
        node,
        _ -> {
          nodes.add(node);
          return nodes.size() - 1;
        });
  }

  /** A number for one node, and an array otherwise. */
  Object ids(List<? extends Node> found) {
    return found.size() == 1 ? id(found.getFirst()) : new Found(found);
  }

  Node node(Value id) {
    return nodes.get(id.asInt());
  }

  @Nullable Element element(Value id) {
    return !id.isNull() && node(id) instanceof Element element ? element : null;
  }

  List<Node> nodes(Value given) {
    if (given.isNumber()) {
      return List.of(node(given));
    }
    if (given.isProxyObject() && given.asProxyObject() instanceof Found found) {
      return List.copyOf(found.members);
    }
    List<Node> found = new ArrayList<>();
    for (long i = 0, size = given.getArraySize(); i < size; i++) {
      found.add(node(given.getArrayElement(i)));
    }
    return found;
  }

  List<Element> elements(Value given) {
    List<Element> elements = new ArrayList<>(1);
    for (Node node : nodes(given)) {
      if (node instanceof Element element) {
        elements.add(element);
      }
    }
    return elements;
  }
}
