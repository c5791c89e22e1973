package dev.patchwright.sandbox.cell;

import java.util.ArrayList;
import java.util.Arrays;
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

  Handles(Document document) {
    nodes.add(document);
    ids.put(document, 0);
  }

  Integer id(Node node) {
    Integer id = ids.putIfAbsent(node, nodes.size());
    if (id != null) {
      return id;
    }
    nodes.add(node);
    return nodes.size() - 1;
  }

  /** A number for one node, and an array otherwise. */
  Object ids(List<? extends Node> found) {
    if (found.size() == 1) {
      return id(found.getFirst());
    }
    Object[] all = new Object[found.size()];
    Arrays.setAll(all, i -> id(found.get(i)));
    return ProxyArray.fromArray(all);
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
