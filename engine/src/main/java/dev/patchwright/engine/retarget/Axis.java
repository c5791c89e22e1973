package dev.patchwright.engine.retarget;

import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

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
      case CLOSEST -> along(start, Html::parent);
      case PARENT -> PARENTS.reach(start).limit(1);
      case PARENTS -> along(start, Html::parent).skip(1);
      case NEXT -> FOLLOWING.reach(start).limit(1);
      case FOLLOWING -> along(start, Element::nextElementSibling).skip(1);
      case PREVIOUS -> PRECEDING.reach(start).limit(1);
      case PRECEDING -> along(start, Element::previousElementSibling).skip(1);
      case SIBLINGS -> start.siblingElements().stream();
    };
  }

  static Stream<Element> ancestors(Element element) {
    return PARENTS.reach(element);
  }

  static List<String> tagsUpFrom(Element element) {
    return CLOSEST.reach(element).map(Element::normalName).toList();
  }

  private static Stream<Element> along(Element start, Function<Element, @Nullable Element> step) {
    return Stream.iterate(start, Objects::nonNull, step::apply);
  }
}
