package dev.patchwright.engine.retarget;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** The texts and addresses that a page's elements hold: what a redesign leaves as it was. */
final class Contents {
  private static final Pattern PRESENTATION =
      Pattern.compile("class|style|id|role|target|rel|type|loading|width|height|d|viewbox|aria-.*");

  private final IndexedPage page;
  private final List<List<String>> own;
  private final Map<String, List<Integer>> holders = new HashMap<>();

  Contents(IndexedPage page) {
    this.page = page;
    this.own = page.elements().stream().map(this::read).toList();
    for (int ordinal = 0; ordinal < own.size(); ordinal++) {
      for (String value : own.get(ordinal)) {
        holders.computeIfAbsent(value, _ -> new ArrayList<>(1)).add(ordinal);
      }
    }
  }

  IndexedPage page() {
    return page;
  }

  List<String> ownValues(int ordinal) {
    return own.get(ordinal);
  }

  /** The values in and below an element. */
  Multiset<String> valuesIn(Element element) {
    Multiset<String> values = LinkedHashMultiset.create();
    int first = page.ordinal(element);
    own.subList(first, first + page.subtree(element).size()).forEach(values::addAll);
    return values;
  }

  int count(String value) {
    return holders.getOrDefault(value, List.of()).size();
  }

  /** The elements in and below a scope that hold a value themselves. */
  List<Element> holders(String value, Element scope) {
    List<Integer> all = holders.getOrDefault(value, List.of());
    int first = page.ordinal(scope);
    return Lists.transform(
        all.subList(indexFrom(all, first), indexFrom(all, first + page.subtree(scope).size())),
        page.elements()::get);
  }

  /** An attribute's value in the form in which two pages can be compared. */
  String comparable(String name, String value) {
    boolean address = name.endsWith("href") || name.endsWith("src") || value.startsWith("/");
    return address ? page.resolve(value).orElse(value) : Texts.collapse(value);
  }

  private static int indexFrom(List<Integer> sorted, int ordinal) {
    int found = Collections.binarySearch(sorted, ordinal);
    return found >= 0 ? found : -found - 1;
  }

  private List<String> read(Element element) {
    Set<String> values = new LinkedHashSet<>();
    values.add(page.ownText(element));
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        if (!attribute.getValue().isBlank()
            && !PRESENTATION.matcher(attribute.getKey()).matches()) {
          values.add(comparable(attribute.getKey(), attribute.getValue()));
        }
      }
    }
    values.remove("");
    return List.copyOf(values);
  }
}
