package dev.patchwright.engine.retarget;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Walks;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;

/** What a selector for a list takes in or leaves out, besides the elements that it found before. */
final class Surplus {
  private static final int MODELS = 8;

  private final Counterparts pages;
  private final List<Element> found;
  private final Set<Element> foundSet;
  private final Element oldScope;

  // Many selectors are tried, and they differ in few elements.
  private final Map<Element, List<String>> paths = new HashMap<>();
  private final Map<List<Element>, Boolean> alike = new HashMap<>();
  private final Map<Element, Boolean> passedOver = new HashMap<>();

  Surplus(Counterparts pages, List<Element> found, Element oldScope) {
    this.pages = pages;
    this.found = found;
    this.foundSet = new HashSet<>(found);
    this.oldScope = oldScope;
  }

  /**
   * New rows are welcome, but not what the old selector passed over, nor things of another kind.
   */
  int strangers(List<Element> got, Map<Element, Element> pairs) {

    Set<Element> paired = new HashSet<>(pairs.values());
    Predicate<Element> likeNew = likeOneOf(pairs.values());
    long odd =
        got.stream()
            .filter(fresh -> !paired.contains(fresh))
            .filter(fresh ->
                !likeNew.test(fresh)
                    || Walks.above(fresh).anyMatch(paired::contains)
                    || wasPassedOver(fresh))
            .count();
    return odd == 0
        ? 0
        : (int)
            Math.max(0, odd - found.stream().filter(likeOneOf(pairs.keySet()).negate()).count());
  }

  /** A row that is the only thing in a wrapper has no neighbours, which the parser may look at. */
  static int inner(Map<Element, Element> pairs) {
    return pairs.entrySet().stream()
            .anyMatch(pair ->
                Demand.isOnlyChild(pair.getValue())
                    && !Demand.isOnlyChild(pair.getKey())
                    && !pair.getValue().nameIs(pair.getKey().normalName()))
        ? 1
        : 0;
  }

  int skipped(List<Element> got, Map<Element, Element> pairs) {
    Set<Element> taken = new HashSet<>(got);
    Predicate<Element> like = likeOneOf(pairs.values());
    return (int)
        pairs.values().stream()
            .map(Html::parent)
            .filter(Objects::nonNull)
            .distinct()
            .flatMap(parent -> Html.children(parent).stream())
            .filter(sibling ->
                !taken.contains(sibling) && like.test(sibling) && !wasPassedOver(sibling))
            .count();
  }

  private boolean wasPassedOver(Element fresh) {
    return passedOver.computeIfAbsent(
        fresh,
        _ -> pages.formerSelfOf(fresh, oldScope).filter(old -> !isAmongFound(old)).isPresent());
  }

  private boolean isAmongFound(Element old) {
    return Walks.above(old).anyMatch(foundSet::contains)
        || pages.before().subtree(old).stream().anyMatch(foundSet::contains);
  }

  private Predicate<Element> likeOneOf(Collection<Element> models) {
    ListMultimap<List<String>, Element> byPath = Multimaps.index(models, this::pathOf);
    return element ->
        byPath.get(pathOf(element)).stream()
            .limit(MODELS)
            .anyMatch(model -> isLike(model, element));
  }

  private List<String> pathOf(Element element) {
    return paths.computeIfAbsent(element, Axis::tagsUpFrom);
  }

  private boolean isLike(Element model, Element element) {
    return model.firstElementChild() == null
        || alike.computeIfAbsent(List.of(model, element), _ -> Regions.alike(model, element));
  }
}
