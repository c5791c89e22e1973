package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Multiset;
import com.google.common.collect.Range;
import dev.patchwright.dom.Html;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Finds the element of one page that holds what an element of another page held. */
final class Twins {
  private static final int SEEDS = 4;
  private static final int MOST_HOLDERS = 6;
  private static final int LONG_VALUE = 40;
  private static final double ALIKE = 0.45;

  /** A list stays the same list when most of its rows have turned over. */
  private static final double ALIKE_AS_LISTS = 0.1;

  private static final int VALUES_OF_A_LIST = 40;

  private record Search(Element element, Element scope) {}

  private final Contents from;
  private final Contents to;
  private final double[] weightBefore;
  private final Map<Search, Optional<Element>> known = new HashMap<>();

  Twins(Contents from, Contents to) {
    this.from = from;
    this.to = to;
    weightBefore = new double[to.page().elements().size() + 1];
    for (int i = 1; i < weightBefore.length; i++) {
      weightBefore[i] =
          weightBefore[i - 1] + to.ownValues(i - 1).stream().mapToDouble(this::weight).sum();
    }
  }

  /** The smallest element in the scope that has most of the same values, and few others. */
  Optional<Element> of(Element element, Element scope) {
    return known.computeIfAbsent(new Search(element, scope), _ -> search(element, scope));
  }

  private Optional<Element> search(Element element, Element scope) {
    Multiset<String> values = from.valuesIn(element);
    double total = values.stream().mapToDouble(this::weight).sum();
    Element best = null;
    double bestScore = values.size() >= VALUES_OF_A_LIST ? ALIKE_AS_LISTS : ALIKE;
    Set<Element> tried = new HashSet<>();
    for (Element seed : seeds(values, scope)) {
      for (Element at = seed;
          at != null && to.page().contains(scope, at) && tried.add(at);
          at = Html.parent(at)) {
        double weight = weightIn(at);
        if (2 * total / (total + weight) <= bestScore) {
          break;
        }
        double score = 2 * shared(values, at) / (total + weight);
        if (score > bestScore + 1e-9) {
          best = at;
          bestScore = score;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private List<Element> seeds(Multiset<String> values, Element scope) {
    return values.elementSet().stream()
        .filter(value -> Range.closed(1, MOST_HOLDERS).contains(to.holders(value, scope).size()))
        .sorted(comparingDouble(this::weight).reversed())
        .limit(SEEDS)
        .flatMap(value -> to.holders(value, scope).stream())
        .toList();
  }

  private double shared(Multiset<String> values, Element candidate) {
    return values.elementSet().stream()
        .mapToDouble(value ->
            weight(value) * Math.min(values.count(value), to.holders(value, candidate).size()))
        .sum();
  }

  private double weightIn(Element element) {
    int first = to.page().ordinal(element);
    return weightBefore[first + to.page().subtree(element).size()] - weightBefore[first];
  }

  /** A long value says more than a short one, and one that every row has says next to nothing. */
  private double weight(String value) {
    return (Math.min(value.length(), LONG_VALUE) + 4.0)
        / Math.max(from.count(value), to.count(value));
  }
}
