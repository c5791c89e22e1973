package dev.patchwright.dom;

import java.util.List;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/**
 * Changes that {@link Markup} makes to a tree as it writes it, so that the tree is neither touched
 * nor copied.
 */
public interface Revision {
  Revision NONE = new Revision() {};

  default List<Node> children(Node parent) {
    return parent.childNodes();
  }

  /** Of a text node, or of the content of a script or style. */
  default String text(Node node, String text) {
    return text;
  }

  default String attribute(Element element, String name, String value) {
    return value;
  }
}
