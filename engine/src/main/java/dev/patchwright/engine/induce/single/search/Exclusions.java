package dev.patchwright.engine.induce.single.search;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.single.route.LabelRoutes;
import dev.patchwright.engine.induce.single.route.Route;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Narrows a route to some of its matches: the paragraphs without the captions and the teasers. */
final class Exclusions {
  private static final int MOST_CONDITIONS = 4;
  private static final int SAMPLES = 8;
  private static final int LEVELS = 4;

  /** What narrowing by position or by wording costs: an edit to the list would need the same. */
  static final double BY_CONTENT = 4;

  private record Condition(String css, double risk, Set<Element> drops) {}

  private final Search search;

  Exclusions(Search search) {
    this.search = search;
  }

  /** The cheapest way found to keep all of the first elements and none of the others. */
  Optional<Route> narrow(Route route, List<Element> kept, List<Element> unwanted) {
    return Stream.of(
            byMarkup(route, kept, unwanted),
            byFirstBlock(kept, unwanted),
            byPosition(route, kept, unwanted))
        .flatMap(Optional::stream)
        .min(Route.BEST_FIRST);
  }

  private Optional<Route> byMarkup(Route route, List<Element> kept, List<Element> unwanted) {
    List<Condition> conditions = conditions(kept, unwanted);
    Set<Element> left = new HashSet<>(unwanted);
    Route narrowed = route;
    for (int used = 0; used < MOST_CONDITIONS && !left.isEmpty(); used++) {
      Optional<Condition> next =
          conditions.stream()
              .filter(condition -> !Collections.disjoint(condition.drops, left))
              .min(
                  comparingDouble(condition ->
                      condition.risk / Sets.intersection(condition.drops, left).size()));
      if (next.isEmpty()) {
        break;
      }
      left.removeAll(next.get().drops);
      narrowed = narrowed.narrowed(next.get().css, kept, next.get().risk);
    }
    return left.isEmpty() ? Optional.of(narrowed) : Optional.empty();
  }

  private List<Condition> conditions(List<Element> kept, List<Element> unwanted) {
    Map<String, Double> proposed = new LinkedHashMap<>();
    proposed.put(":not([class])", 0.6);
    search.marks().of(kept.getFirst()).stream()
        .filter(mark -> mark.css().startsWith(".") || mark.css().startsWith("["))
        .forEach(mark -> proposed.put(mark.css(), 0.2 + mark.frailty()));
    int step = Math.max(1, unwanted.size() / SAMPLES);
    for (int i = 0; i < unwanted.size(); i += step) {
      propose(unwanted.get(i), proposed);
    }
    List<Condition> conditions = new ArrayList<>();
    proposed.forEach((css, risk) -> {
      Css test = Css.of(css);
      if (kept.stream().allMatch(test::is)) {
        conditions.add(
            new Condition(
                css,
                risk,
                Sets.difference(new HashSet<>(unwanted), new HashSet<>(test.filter(unwanted)))
                    .immutableCopy()));
      }
    });
    return conditions;
  }

  private void propose(Element unwanted, Map<String, Double> proposed) {
    marksOf(unwanted)
        .forEach(mark -> proposed.putIfAbsent(":not(" + mark.css() + ")", 0.4 + mark.frailty()));
    Element above = Html.parent(unwanted);
    for (int level = 0; level < LEVELS && above != null; level++) {
      marksOf(above)
          .forEach(
              mark -> proposed.putIfAbsent(":not(" + mark.css() + " *)", 0.7 + mark.frailty()));
      above = Html.parent(above);
    }
    for (Element child : Html.children(unwanted).stream().limit(2).toList()) {
      for (Route mark : marksOf(child)) {
        // Paragraphs of another page are sure to have links and bold words.
        boolean common = mark.css().matches("a|b|i|em|strong|span|br");
        proposed.putIfAbsent(
            ":not(:has(" + mark.css() + "))", (common ? BY_CONTENT + 1 : 1.2) + mark.frailty());
      }
    }
    String text = search.subject().index().text(unwanted);
    int colon = text.indexOf(':');
    String opening = colon > 0 ? text.substring(0, colon + 1) : text;
    if (LabelRoutes.isWorded(opening)) {
      proposed.putIfAbsent(":not(:contains(" + Css.string(opening) + "))", BY_CONTENT + 0.1);
    }
  }

  private List<Route> marksOf(Element element) {
    return Stream.concat(
            search.marks().of(element).stream()
                .filter(mark -> !mark.css().contains(":contains"))
                .limit(3),
            Stream.of(search.marks().tag(element)))
        .toList();
  }

  /** For a list that the page has twice, or that is followed by others of its kind. */
  private Optional<Route> byFirstBlock(List<Element> kept, List<Element> unwanted) {
    IndexedPage page = search.subject().index();
    Element block = Html.parent(kept.getFirst());
    while (block != null && !page.contains(block, kept.getLast())) {
      block = Html.parent(block);
    }
    List<Route> narrowed = new ArrayList<>();
    for (int level = 0; level < LEVELS && block != null; level++) {
      Element outer = block;
      if (unwanted.stream().anyMatch(element -> page.contains(outer, element))) {
        break;
      }
      // The outermost block has room for the groups that another page may add.
      double risk = (repeats(kept, unwanted) ? 0.6 : 2.5) - 0.1 * level;
      search.routes().to(outer).stream()
          .filter(way -> !way.matches().isEmpty() && way.matches().getFirst().equals(outer))
          .limit(1)
          .map(way -> way.narrowed(":first", List.of(outer), risk))
          .flatMap(first ->
              marksOf(kept.getFirst()).stream().map(inner -> first.then(inner, false, 0.2, page)))
          .filter(way -> way.matches().equals(kept))
          .forEach(narrowed::add);
      block = Html.parent(block);
    }
    return narrowed.stream().min(Route.BEST_FIRST);
  }

  private boolean repeats(List<Element> kept, List<Element> unwanted) {
    IndexedPage page = search.subject().index();
    return kept.stream()
        .map(page::text)
        .collect(toSet())
        .containsAll(Lists.transform(unwanted, page::text));
  }

  private static Optional<Route> byPosition(
      Route route, List<Element> kept, List<Element> unwanted) {
    int before = route.matches().indexOf(kept.getFirst());
    int after = route.matches().size() - 1 - route.matches().indexOf(kept.getLast());
    List<Element> run = route.matches().subList(before, route.matches().size() - after);
    if (!Collections.disjoint(run, new HashSet<>(unwanted))) {
      return Optional.empty();
    }
    String css =
        (before > 0 ? ":gt(" + (before - 1) + ")" : "") + ":not(:last)".repeat(Math.min(after, 3));
    double risk = BY_CONTENT + 0.3 * (before + after);
    return after > 3 ? Optional.empty() : Optional.of(route.narrowed(css, kept, risk));
  }
}
