package dev.patchwright.engine.induce.single.route;

import dev.patchwright.engine.induce.single.subject.Subject;
import dev.patchwright.engine.locate.Walks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Proposes selectors that match an element, and maybe others, from the top of the page. */
public final class Routes {
  private static final int MARKS_EACH = 3;
  private static final int NEAR_LEVELS = 4;
  private static final int FARTHEST_LEVEL = 14;
  private static final Set<String> PROSE = Set.of("p", "h2", "h3", "h4", "div");

  private final Subject subject;
  private final Marks marks;
  private final Map<String, Route> combined = new HashMap<>();
  private final Map<Element, List<Route>> known = new HashMap<>();

  public Routes(Subject subject, Marks marks) {
    this.subject = subject;
    this.marks = marks;
  }

  /** Best first. */
  public List<Route> to(Element target) {
    return known.computeIfAbsent(target, this::propose);
  }

  private List<Route> propose(Element target) {
    List<Route> routes = new ArrayList<>(best(target, MARKS_EACH));
    List<Element> above =
        Walks.above(target).takeWhile(node -> !node.nameIs("html")).limit(FARTHEST_LEVEL).toList();
    for (int level = 0; level < above.size(); level++) {
      for (Route outer : best(above.get(level), level < NEAR_LEVELS ? MARKS_EACH : 1)) {
        if (level == 0 || outer.vagueness() < 4) {
          below(outer, above.subList(0, level).reversed(), target, routes);
        }
      }
    }
    routes.sort(Route.BEST_FIRST);
    return routes;
  }

  private void below(Route outer, List<Element> between, Element target, List<Route> routes) {
    // The farther up and the more common the outer part, the less it says of what lies below it.
    double common = 0.25 * Math.log(outer.matches().size() + 0.01);
    double far = 0.3 * between.size();
    // A paragraph has namesakes in any box that an article embeds; list items come in groups.
    double embedded = PROSE.contains(target.normalName()) ? 0.35 : 0;
    for (Route inner : best(target, MARKS_EACH)) {

      routes.add(then(outer, inner, false, common + far + embedded));
      if (between.size() < NEAR_LEVELS && !inner.css().contains(" + ")) {
        Route path = outer;
        for (Element step : between) {
          path = then(path, marks.tag(step), true, 0.1);
        }
        routes.add(then(path, inner, true, common + 0.1 + far));
      }
      if (!between.isEmpty()) {
        for (Route parent : best(between.getLast(), 1)) {
          routes.add(then(then(outer, parent, false, common + far - 0.3), inner, true, 0.3));
        }
      }
    }
  }

  private Route then(Route outer, Route inner, boolean child, double looseness) {
    String key = outer.css() + (child ? " > " : " ") + inner.css();
    return combined.computeIfAbsent(key, _ -> outer.then(inner, child, looseness, subject.index()));
  }

  private List<Route> best(Element element, int most) {
    List<Route> all = element.nameIs("body") ? List.of() : marks.of(element);
    return Stream.concat(all.stream().limit(most), Stream.of(marks.tag(element))).toList();
  }
}
