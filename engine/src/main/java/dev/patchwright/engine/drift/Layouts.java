package dev.patchwright.engine.drift;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.drift.survey.Markings;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Compares the markup of pages, whatever their content. */
public final class Layouts {
  private static final double LEAST_OVERLAP = 0.75;

  /** So many uses make a kind of element a part of the template, and no accident of the content. */
  private static final int REPEATED = 3;

  private Layouts() {}

  /** Whether two pages come from the same template. */
  public static boolean alike(Page a, Page b) {
    return a.body().equals(b.body()) || alike(IndexedPage.of(a), IndexedPage.of(b));
  }

  static boolean alike(IndexedPage a, IndexedPage b) {
    Map<String, Multiset<String>> left = nesting(a);
    Map<String, Multiset<String>> right = nesting(b);
    Set<String> leftEdges = edges(left);
    Set<String> rightEdges = edges(right);
    int shared = Sets.intersection(leftEdges, rightEdges).size();
    return shared >= LEAST_OVERLAP * Math.min(leftEdges.size(), rightEdges.size())
        && shared >= LEAST_OVERLAP / 2 * Math.max(leftEdges.size(), rightEdges.size())
        && !(hasOwnBulk(left, right) && hasOwnBulk(right, left));
  }

  /** Whether a good part of one page's repeated markup is missing from the other. */
  private static boolean hasOwnBulk(
      Map<String, Multiset<String>> page, Map<String, Multiset<String>> other) {
    int all = 0;
    int own = 0;
    for (Map.Entry<String, Multiset<String>> parent : page.entrySet()) {
      Multiset<String> counterpart = other.getOrDefault(parent.getKey(), ImmutableMultiset.of());
      for (Multiset.Entry<String> child : parent.getValue().entrySet()) {
        int weight = child.getCount() >= REPEATED ? child.getCount() : 0;
        all += weight;
        own += counterpart.contains(child.getElement()) ? 0 : weight;
      }
    }
    return own > 0 && own >= 0.04 * all;
  }

  private static Set<String> edges(Map<String, Multiset<String>> nesting) {
    return nesting.entrySet().stream()
        .flatMap(parent ->
            parent.getValue().elementSet().stream().map(child -> parent.getKey() + ">" + child))
        .collect(toSet());
  }

  /** For each kind of element, how often it has each kind of child. */
  private static Map<String, Multiset<String>> nesting(IndexedPage page) {
    Map<String, Multiset<String>> nesting = new HashMap<>();
    for (Element element : page.subtree(page.document().body())) {
      Element parent = requireNonNull(element.parent());
      nesting
          .computeIfAbsent(
              parent.nameIs("body") ? "body" : kind(parent), _ -> HashMultiset.create())
          .add(element.nameIs("body") ? "body" : kind(element));
    }
    // JSON is the layout only where there is more of it than of markup.
    page.json().stream()
        .filter(json ->
            json.root().leaves().size() > page.elements().size()
                || json.kind() == EmbeddedJson.Kind.DOCUMENT)
        .flatMap(json -> json.root().leaves().stream())
        .forEach(leaf ->
            nesting.computeIfAbsent("json", _ -> HashMultiset.create()).add(leaf.spot().pattern()));
    return nesting;
  }

  /** The first class names the thing; later ones tend to give its state. */
  private static String kind(Element element) {
    return Splitter.on('.')
        .splitToStream(Markings.signature(element))
        .limit(2)
        .collect(joining("."));
  }
}
