package dev.patchwright.engine.drift.survey;

import static dev.patchwright.engine.locate.Texts.DIGIT;
import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Element;

/** The words of a page's markup: tags, classes and ids, without the digits that number things. */
public final class Markings {
  private static final LoadingCache<IndexedPage, Set<String>> VOCABULARIES =
      Caffeine.newBuilder().weakKeys().build(page -> ofAll(page.elements()));

  private Markings() {}

  /** Every marking that the page uses. */
  public static Set<String> of(IndexedPage page) {
    return VOCABULARIES.get(page);
  }

  /** Of the slot's element; in JSON, its key. */
  public static Set<String> of(Slot slot) {
    return slot instanceof Slot.JsonLeaf
        ? Set.of(":" + Slots.nameOf(slot))
        : ofAll(List.of(slot.element()));
  }

  public static Set<String> ofAll(Iterable<Element> elements) {
    Set<String> markings = new HashSet<>();
    Set<String> seenClasses = new HashSet<>();
    for (Element element : elements) {
      markings.add(element.normalName());
      if (element.attributesSize() > 0 && seenClasses.add(element.className())) {
        classes(element).forEach(name -> markings.add("." + name));
      }
    }
    return markings;
  }

  /** Of everything in the region; in JSON, its keys. */
  public static Set<String> inside(IndexedPage page, Region region) {
    return switch (region) {
      case Region.Run run ->
          ofAll(Iterables.concat(Lists.transform(run.elements(), page::subtree)));
      case Region.InJson json ->
          json.spot().leaves().stream().map(leaf -> ":" + Slots.nameOf(leaf)).collect(toSet());
    };
  }

  /** Of the region's first element and of what encloses it; in JSON, the path to it. */
  public static Set<String> around(Region region) {
    return switch (region) {
      case Region.Run run -> ofAll(lineage(run.head()));
      case Region.InJson json -> Set.of(":" + json.spot().pattern());
    };
  }

  static boolean isOfJson(String marking) {
    return marking.startsWith(":");
  }

  /** The element and its ancestors below {@code body}, whose classes change from page to page. */
  public static List<Element> lineage(Element element) {
    List<Element> lineage = new ArrayList<>();
    for (Element at = element;
        at != null && !at.nameIs("body") && !at.nameIs("html");
        at = at.parent()) {
      lineage.add(at);
    }
    return lineage;
  }

  /** Such as {@code li.card.wide}. */
  public static String signature(Element element) {
    List<String> classes = classes(element);
    return classes.isEmpty()
        ? element.normalName()
        : element.normalName() + "." + String.join(".", classes);
  }

  private static List<String> classes(Element element) {
    String names = element.className();
    return names.isEmpty()
        ? List.of()
        : Splitter.on(CharMatcher.whitespace())
            .omitEmptyStrings()
            .splitToList(DIGIT.removeFrom(names));
  }

  static Set<String> jsonPaths(IndexedPage page) {
    return page.json().stream()
        .flatMap(json -> json.root().leaves().stream())
        .map(leaf -> leaf.spot().pattern())
        .collect(toSet());
  }
}
