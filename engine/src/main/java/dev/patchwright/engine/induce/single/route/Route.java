package dev.patchwright.engine.induce.single.route;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.select.Selector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;

/**
 * A selector from the top of the page, with its matches and its two risks.
 *
 * @param vagueness the risk that it matches something else on another page. A selector is as
 *     definite as its most definite part.
 * @param frailty the risk that it matches nothing there, or after a redesign. Every part adds to
 *     it.
 * @param slot the name that it relies on, as in {@link Option#slot}
 */
public record Route(
    String css, Supplier<List<Element>> matching, double vagueness, double frailty, String slot) {
  public static final Comparator<Route> BEST_FIRST = comparingDouble(Route::cost);

  public Route(String css, List<Element> matches, double vagueness, double frailty, String slot) {
    this(css, () -> matches, vagueness, frailty, slot);
  }

  /** In page order. Most routes lose on their cost, and are never worked out. */
  public List<Element> matches() {
    return matching.get();
  }

  public double cost() {
    return vagueness + frailty;
  }

  /** The matches of {@code inner} below these, or only among their children. */
  public Route then(Route inner, boolean child, double looseness, IndexedPage page) {
    double outer = vagueness + looseness;
    return new Route(
        css + (child ? " > " : " ") + inner.css,
        Suppliers.memoize(() -> below(inner, child, page)),
        Math.min(outer, inner.vagueness) - (Math.max(outer, inner.vagueness) < 2.5 ? 0.2 : 0),
        frailty + inner.frailty,
        inner.slot.isEmpty() ? slot : inner.slot);
  }

  /** With a condition, such as {@code :not(.ad)}, that leaves these matches. */
  public Route narrowed(String condition, List<Element> left, double risk) {
    return new Route(css + condition, left, vagueness, frailty + risk, slot);
  }

  /** Narrowed by position to one of its matches. */
  public Optional<Route> picking(Element element) {
    int at = matches().indexOf(element);
    String position = at == 0 ? ":first" : at == matches().size() - 1 ? ":last" : ":eq(" + at + ")";
    double risk = 1.8 + 0.5 * Math.log(matches().size()) + 0.05 * at;
    return at < 0 ? Optional.empty() : Optional.of(narrowed(position, List.of(element), risk));
  }

  public Option option(Take take, Chain chain, boolean many, List<String> items, double extra) {
    Nodes nodes = new Nodes(List.of(new Hop.Find(new Selector(css, cost()))), take, many);
    return new Option(
        new Reading(nodes, chain), items, slot, cost() + take.cost() + chain.cost() + extra);
  }

  private List<Element> below(Route inner, boolean child, IndexedPage page) {
    List<Element> below = new ArrayList<>();
    Element enclosing = null;
    for (Element outer : inner.matches().isEmpty() ? List.<Element>of() : matches()) {
      if (enclosing == null || !page.contains(enclosing, outer)) {
        enclosing = outer;
        below.addAll(inner.within(outer, page));
      }
    }
    if (child) {
      Set<Element> parents = new HashSet<>(matches());
      below.removeIf(element -> !parents.contains(element.parent()));
    }
    return below;
  }

  private List<Element> within(Element outer, IndexedPage page) {
    int start = page.ordinal(outer);
    return matches()
        .subList(firstFrom(start + 1, page), firstFrom(start + page.subtree(outer).size(), page));
  }

  private int firstFrom(int ordinal, IndexedPage page) {
    int at = Collections.binarySearch(Lists.transform(matches(), page::ordinal), ordinal);
    return at < 0 ? -1 - at : at;
  }
}
