package dev.patchwright.dom;

import org.jsoup.nodes.Element;
import org.jsoup.parser.Tag;
import org.jsoup.select.Elements;

/**
 * An element that lists a few children anew each time. jsoup would keep each list behind a map and
 * a weak reference, which doubles a tree's size and writes to it while other threads read.
 */
final class PageElement extends Element {
  private static final int FEW = 32;

  PageElement(Tag tag) {
    super(tag, null, null);
  }

  @Override
  public Elements children() {
    if (childNodeSize() > FEW) {
      return super.children();
    }
    Elements children = new Elements(childNodeSize());
    for (int i = 0; i < childNodeSize(); i++) {
      if (childNode(i) instanceof Element child) {
        children.add(child);
      }
    }
    return children;
  }

  @Override
  public int childrenSize() {
    return childNodeSize() > FEW ? super.childrenSize() : children().size();
  }

  @Override
  public Element child(int index) {
    return childNodeSize() > FEW ? super.child(index) : children().get(index);
  }

  @Override
  public int elementSiblingIndex() {
    Element parent = parent();
    return parent == null || parent.childNodeSize() > FEW
        ? super.elementSiblingIndex()
        : parent.children().indexOf(this);
  }

  @Override
  public Elements siblingElements() {
    Element parent = parent();
    return parent == null
        ? new Elements()
        : new Elements(parent.children().stream().filter(other -> !other.equals(this)).toList());
  }
}
