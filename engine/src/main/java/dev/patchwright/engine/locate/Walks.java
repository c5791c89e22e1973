package dev.patchwright.engine.locate;

import dev.patchwright.dom.Html;
import java.util.Objects;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * An element's relatives, nearest first. Lazy, so that a limit makes a walk cheap in a long list.
 */
public final class Walks {
  private Walks() {}

  /** The element itself and its ancestors. */
  public static Stream<Element> upFrom(Element element) {
    return Stream.iterate(element, Objects::nonNull, Html::parent);
  }

  public static Stream<Element> above(Element element) {
    return Stream.iterate(Html.parent(element), Objects::nonNull, Html::parent);
  }

  /** The element itself and the siblings before it. */
  public static Stream<Element> backFrom(Element element) {
    return Stream.iterate(element, Objects::nonNull, Element::previousElementSibling);
  }

  public static Stream<Element> siblings(Element element, boolean forward) {
    return (forward
            ? Stream.iterate(element, Objects::nonNull, Element::nextElementSibling)
            : backFrom(element))
        .skip(1);
  }
}
