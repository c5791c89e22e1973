package dev.patchwright.engine.retarget;

import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.locate.Walks;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The elements that a cheerio method looks at, so that a selector can be tried without a run. */
enum Axis {
  BELOW,
  CHILDREN,
  SELF,
  HOLDING,
  CLOSEST,
  PARENT,
  PARENTS,
  NEXT,
  FOLLOWING,
  PREVIOUS,
  PRECEDING,
  SIBLINGS;

  static Axis of(String method) {
    return switch (method) {
      case "$", "find" -> BELOW;
      case "children" -> CHILDREN;
      case "has" -> HOLDING;
      case "closest" -> CLOSEST;
      case "parent" -> PARENT;
      case "parents", "parentsUntil" -> PARENTS;
      case "next" -> NEXT;
      case "nextAll", "nextUntil" -> FOLLOWING;
      case "prev" -> PREVIOUS;
      case "prevAll", "prevUntil" -> PRECEDING;
      case "siblings" -> SIBLINGS;
      default -> SELF;
    };
  }

  /** Whether the selector sorts the elements in hand, and finds no others. */
  boolean tests() {
    return this == SELF || this == HOLDING;
  }

  /**
   * Whether each call may look at a whole list of rows, so that only a few calls can be afforded.
   */
  boolean runsAlongSiblings() {
    return this == FOLLOWING || this == PRECEDING || this == SIBLINGS;
  }

  Css compile(String selector) {
    return Css.of(this == HOLDING ? ":has(" + selector + ")" : selector);
  }

  List<Element> apply(List<Element> from, Css css) {
    if (this == BELOW) {
      return css.select(from);
    }
    if (this == CLOSEST) {
      return from.stream()
          .flatMap(start -> reach(start).filter(css::is).limit(1))
          .distinct()
          .toList();
    }
    return css.filter(reach(from));
  }

  /** All that a selector could find; for {@link #BELOW}, only the topmost. */
  List<Element> reach(List<Element> from) {
    return from.stream().flatMap(this::reach).distinct().toList();
  }

  private Stream<Element> reach(Element start) {
    return switch (this) {
      case BELOW, CHILDREN -> Html.children(start).stream();
      case SELF, HOLDING -> Stream.of(start);
      case CLOSEST -> Walks.upFrom(start);
      case PARENT -> PARENTS.reach(start).limit(1);
      case PARENTS -> Walks.above(start);
      case NEXT -> FOLLOWING.reach(start).limit(1);
      case FOLLOWING -> Walks.siblings(start, true);
      case PREVIOUS -> PRECEDING.reach(start).limit(1);
      case PRECEDING -> Walks.siblings(start, false);
      case SIBLINGS -> start.siblingElements().stream();
    };
  }

  static List<String> tagsUpFrom(Element element) {
    return CLOSEST.reach(element).map(Element::normalName).toList();
  }
}
