package dev.patchwright.engine.induce.list;

import com.google.common.base.Suppliers;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import com.google.common.graph.Traverser;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.reading.Embedded;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Sorts a page's elements and JSON items into pools of one kind. Each may be in several. */
final class Pools {
  /** What the members of a pool share. */
  sealed interface Kind {}

  /** The tags from the root down, by number. */
  private record Lineage(int number) implements Kind {}

  private record ChildOf(int lineage) implements Kind {}

  private record Named(String css) implements Kind {}

  private record InJson(String documents, String pattern) implements Kind {}

  private static final Set<String> ROW_TAGS = Set.of("tr", "li", "article", "dt");

  private final IndexedPage page;
  private final Scope whole;
  private final Set<String> values;
  private final int[] lineages;
  private final BitSet cloned = new BitSet();
  private final Supplier<ListMultimap<Kind, JsonSpot>> items = Suppliers.memoize(this::sortItems);

  Pools(IndexedPage page, Set<String> values) {
    this.page = page;
    this.whole = Scope.of(page.page(), page.document());
    this.values = values;
    lineages = new int[page.elements().size()];
    Map<Map.Entry<Integer, String>, Integer> numbers = new HashMap<>();
    for (int i = 1; i < lineages.length; i++) {
      Element element = page.elements().get(i);
      lineages[i] =
          numbers.computeIfAbsent(
              Map.entry(lineageOf(element.parent()), element.normalName()),
              _ -> numbers.size() + 1);
      if (isClone(element)) {
        cloned.set(i, i + page.subtree(element).size());
      }
    }
  }

  /** The kinds of pool that an element or an item is in, the tightest first. */
  List<Kind> kindsOf(Region region) {
    return switch (region) {
      case Region.Run run -> kindsOf(run.head());
      case Region.InJson(JsonSpot spot) -> kindOf(spot).stream().toList();
    };
  }

  /** The tightest kinds that have at least two members. */
  List<Kind> repeated() {
    Multiset<Kind> kinds = LinkedHashMultiset.create();
    Arrays.stream(lineages).mapToObj(Lineage::new).forEach(kinds::add);
    kinds.addAll(items.get().keys());
    return kinds.elementSet().stream().filter(kind -> kinds.count(kind) >= 2).toList();
  }

  Pool of(Kind kind) {
    return switch (kind) {
      case Lineage(int number) -> markup(element -> lineageOf(element) == number);
      case ChildOf(int lineage) -> markup(element -> lineageOf(element.parent()) == lineage);
      case Named(String css) -> markup(innermost(whole.everywhere(css)));
      case InJson json -> new JsonPool(whole, items.get().get(json));
    };
  }

  private List<Element> innermost(List<Element> elements) {
    return IntStream.range(0, elements.size())
        .filter(
            i -> i + 1 == elements.size() || !page.contains(elements.get(i), elements.get(i + 1)))
        .mapToObj(elements::get)
        .toList();
  }

  private Pool markup(Predicate<Element> member) {
    return markup(page.elements().stream().skip(1).filter(member).toList());
  }

  private Pool markup(List<Element> elements) {
    return new MarkupPool(
        page,
        whole,
        elements.stream().filter(element -> !cloned.get(page.ordinal(element))).toList(),
        values);
  }

  /** A carousel repeats its first and last slides, so that it can go round. */
  private static boolean isClone(Element element) {
    String classes = element.attr("class");
    return classes.contains("cloned")
        || classes.contains("--clone")
        || (classes + " ").contains("slide-duplicate ");
  }

  private List<Kind> kindsOf(Element element) {
    if (Html.parent(element) == null || element.nameIs("body")) {
      return List.of();
    }
    List<Kind> kinds =
        new ArrayList<>(
            List.of(new Lineage(lineageOf(element)), new ChildOf(lineageOf(element.parent()))));
    if (ROW_TAGS.contains(element.normalName())) {
      kinds.add(new Named(element.normalName()));
    }
    element.classNames().stream()
        .limit(2)
        .forEach(name -> kinds.add(new Named("." + Css.identifier(name))));
    return List.copyOf(kinds);
  }

  private Optional<Kind> kindOf(JsonSpot spot) {
    EmbeddedJson source = spot.source();
    JsonSpot parent = spot.parent();
    boolean manyDocuments = source.isJsonLd() || source.kind() == EmbeddedJson.Kind.ATTRIBUTE;
    String documents =
        manyDocuments
            ? Embedded.ofItsKind(source)
            : page.ordinal(source.element()) + ":" + source.start();
    if (!spot.node().isContainerNode() || (parent == null && !manyDocuments)) {
      return Optional.empty();
    }
    return Optional.of(
        new InJson(
            documents, parent == null ? "" : parent.pattern() + (spot.index() < 0 ? ".*" : "[]")));
  }

  private ListMultimap<Kind, JsonSpot> sortItems() {
    ListMultimap<Kind, JsonSpot> sorted =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    Iterable<JsonSpot> roots = Lists.transform(page.json(), EmbeddedJson::root);
    Traverser.forTree(JsonSpot::children)
        .depthFirstPreOrder(roots)
        .forEach(spot -> {
          if (spot.node().isContainerNode()) {
            kindOf(spot).ifPresent(kind -> sorted.put(kind, spot));
          }
        });
    return sorted;
  }

  private int lineageOf(@Nullable Element element) {
    return element == null ? 0 : lineages[page.ordinal(element)];
  }
}
