package dev.patchwright.engine.induce.row;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.patchwright.engine.induce.reading.Spaced;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Traits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** An element that holds a value, and what to take from it. */
record Holder(Element element, Take take) {
  private static final int WRAPPERS = 3;
  private static final Take AFTER = new Take.After();
  private static final int MOST_ELEMENTS = 400;
  private static final int LONGEST_TEXT = 50_000;
  private static final int MOST_CHILDREN = 8;
  private static final int LONGEST_IN_PARTS = 30;

  /** The holders at or below {@code top}: the innermost first, then a few of their wrappers. */
  static List<Holder> within(IndexedPage page, Element top, Predicate<String> holds) {
    Map<Holder, Integer> holders = new LinkedHashMap<>();
    Map<Element, Integer> height = new HashMap<>();
    List<Element> subtree = page.subtree(top);
    for (Element element : subtree.subList(0, Math.min(subtree.size(), MOST_ELEMENTS)).reversed()) {
      for (Attribute attribute : element.attributes()) {
        if (holds.test(Js.trim(attribute.getValue()))) {
          holders.put(new Holder(element, new Take.Attribute(attribute.getKey())), 0);
        }
      }
      String after = AFTER.from(element);
      if (!after.isEmpty() && holds.test(after)) {
        holders.put(new Holder(element, AFTER), 1);
      }
      int own = height.getOrDefault(element, 0);
      List<Take> takes =
          own <= WRAPPERS || element.equals(top) ? takes(page, element, holds) : List.of();
      takes.forEach(take -> holders.put(new Holder(element, take), own));
      if (!takes.isEmpty() || own > 0) {
        height.merge(requireNonNull(element.parent()), own + 1, Math::min);
      }
    }
    return holders.keySet().stream()
        .sorted(
            Comparator.<Holder>comparingInt(holders::get)
                .thenComparingInt(holder -> page.ordinal(holder.element)))
        .toList();
  }

  private static List<Take> takes(IndexedPage page, Element element, Predicate<String> holds) {
    if (page.textLength(element) == 0 || page.textLength(element) > LONGEST_TEXT) {
      return List.of();
    }
    List<Take> takes = new ArrayList<>();
    if (holds.test(Js.clean(page.text(element)))) {
      takes.add(Take.TEXT);
    }
    if (element.childrenSize() > 0 && holds.test(Js.clean(page.ownText(element)))) {
      takes.add(Take.OWN_TEXT);
    }
    boolean broken =
        element.children().stream()
            .anyMatch(child ->
                Take.Lines.BREAKS.contains(child.normalName())
                    || (!takes.isEmpty()
                        && page.subtree(child).stream()
                            .anyMatch(inner -> Take.Lines.BREAKS.contains(inner.normalName()))));
    if (broken && holds.test(Take.LINES.from(element))) {
      takes.add(Take.LINES);
    }
    if (takes.isEmpty()
        && isInParts(page, element)
        && holds.test(element.children().stream().map(page::text).collect(joining(" ")))) {
      return List.of(Spaced.CHILDREN);
    }
    if (!takes.isEmpty() && page.subtree(element).size() <= MOST_CHILDREN) {
      takes.addAll(withoutExtras(page, element, holds));
      // The known value may be the very one that is struck out.
      element.children().stream()
          .filter(child -> Slots.isStruck(new Slot.Text(child, "")))
          .forEach(child -> takes.add(new Take.Without(Traits.of(child).getFirst())));
    }
    return List.copyOf(takes);
  }

  private static List<Take> withoutExtras(
      IndexedPage page, Element element, Predicate<String> holds) {
    return page.subtree(element).stream()
        .skip(1)
        .filter(inner ->
            page.textLength(inner) > 0 && page.textLength(inner) < page.textLength(element))
        .flatMap(inner -> Stream.of(Traits.of(inner).getFirst(), Traits.tag(inner)))
        .distinct()
        .<Take>map(Take.Without::new)
        .filter(take -> holds.test(take.from(element)))
        .toList();
  }

  /** As a calendar leaf is, whose day and month only a style sheet sets apart. */
  private static boolean isInParts(IndexedPage page, Element element) {
    return element.childrenSize() > 1
        && page.textLength(element) <= LONGEST_IN_PARTS
        && element.children().stream().mapToInt(page::textLength).sum() == page.textLength(element);
  }
}
