package dev.patchwright.engine.induce.row;

import static java.util.Objects.requireNonNull;

import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.script.Js;
import dev.patchwright.engine.induce.select.Traits;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** An element that holds a value, and what to take from it. */
record Holder(Element element, Take take) {
  private static final int WRAPPERS = 3;
  private static final int MOST_ELEMENTS = 400;
  private static final int MOST_CHILDREN = 8;
  private static final Set<String> BREAKING = Set.of("br", "p", "div", "li", "td");

  /** The holders at or below {@code top}: the innermost, and a few of their wrappers. */
  static List<Holder> within(IndexedPage page, Element top, Predicate<String> holds) {
    List<Holder> holders = new ArrayList<>();
    Map<Element, Integer> height = new HashMap<>();
    List<Element> subtree = page.subtree(top);
    for (Element element : subtree.subList(0, Math.min(subtree.size(), MOST_ELEMENTS)).reversed()) {
      for (Attribute attribute : element.attributes()) {
        if (holds.test(Js.trim(attribute.getValue()))) {
          holders.add(new Holder(element, new Take.Attribute(attribute.getKey())));
        }
      }
      int own = height.getOrDefault(element, 0);
      List<Take> takes =
          own <= WRAPPERS || element.equals(top) ? takes(page, element, holds) : List.of();
      takes.forEach(take -> holders.add(new Holder(element, take)));
      if (!takes.isEmpty() || own > 0) {
        height.merge(requireNonNull(element.parent()), own + 1, Math::min);
      }
    }
    return holders.reversed();
  }

  private static List<Take> takes(IndexedPage page, Element element, Predicate<String> holds) {
    if (page.textLength(element) == 0) {
      return List.of();
    }
    List<Take> takes = new ArrayList<>(List.of(Take.TEXT));
    if (element.childrenSize() > 0) {
      takes.add(Take.OWN_TEXT);
      if (element.stream().skip(1).anyMatch(inner -> BREAKING.contains(inner.normalName()))) {
        takes.add(Take.LINES);
      }
    }
    takes.removeIf(take -> !holds.test(take.from(element)));
    if (!takes.isEmpty() && page.subtree(element).size() <= MOST_CHILDREN) {
      takes.addAll(withoutExtras(page, element, holds));
    }
    return takes;
  }

  private static List<Take> withoutExtras(
      IndexedPage page, Element element, Predicate<String> holds) {
    return page.subtree(element).stream()
        .skip(1)
        .filter(
            inner ->
                page.textLength(inner) > 0 && page.textLength(inner) < page.textLength(element))
        .flatMap(inner -> Stream.of(Traits.of(inner).getFirst(), Traits.tag(inner)))
        .distinct()
        .<Take>map(Take.Without::new)
        .filter(take -> holds.test(take.from(element)))
        .toList();
  }
}
