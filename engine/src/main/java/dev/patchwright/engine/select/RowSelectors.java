package dev.patchwright.engine.select;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.locate.Walks;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Proposes selectors for the rows of a list. */
public final class RowSelectors {
  private static final int ROWS = 40;
  private static final int CONTAINERS = 6;
  private static final int TRAITS = 3;
  private static final int MOST_KINDS = 3;
  private static final Pattern HEADING = Pattern.compile("h[1-6]|p|b|strong|summary|dt");

  /** A bare tag would take in whatever the page adds elsewhere. */
  private static final double UNCONFINED = 2.2;

  private RowSelectors() {}

  /** Those that match the rows, or at least a sample of them, and maybe more; sturdiest first. */
  public static List<Selector> propose(List<Element> rows) {
    List<Selector> own = shared(rows);
    List<Selector> all = new ArrayList<>(own);
    List<Element> level = rows;
    for (int up = 0; up < CONTAINERS; up++) {
      level = level.stream().map(Html::parent).filter(Objects::nonNull).distinct().toList();
      for (Selector container : containers(level)) {
        for (Selector row : own) {
          all.add(container.then(" ", row));
          all.add(
              up == 0 ? container.then(" > ", row) : byPath(container, rows.getFirst(), up, row));
        }
      }
    }
    return Selector.ranked(
            all.stream()
                .map(selector ->
                    CharMatcher.anyOf(".#[:").matchesAnyOf(selector.css())
                        ? selector
                        : selector.and("", UNCONFINED)))
        .toList();
  }

  /** The traits that all the elements have, or else a few traits of which each has one. */
  private static List<Selector> shared(List<Element> elements) {
    List<Selector> common = new ArrayList<>(Traits.of(elements.getFirst()));
    common.removeIf(trait -> Css.of(trait.css()).filter(elements).size() < elements.size());
    List<Selector> shared = new ArrayList<>(common.subList(0, Math.min(common.size(), TRAITS)));
    Selector tag = Traits.tag(elements.getFirst());
    if (common.contains(tag)) {
      // On its own, an attribute such as data-id says nothing of what the rows are.
      shared.replaceAll(trait ->
          trait.css().matches("\\[[\\w-]+]")
              ? new Selector(tag.css() + trait.css(), trait.cost())
              : trait);
      shared.add(tag);
      common.stream()
          .filter(trait -> trait.css().startsWith("."))
          .limit(1)
          .forEach(trait -> shared.add(new Selector(tag.css() + trait.css(), trait.cost() + 0.3)));
    }
    if (common.isEmpty() || common.getFirst().equals(tag)) {
      union(elements).ifPresent(shared::add);
    }
    return shared;
  }

  private static Optional<Selector> union(List<Element> elements) {
    List<Selector> kinds = new ArrayList<>();
    Set<Element> rest = new LinkedHashSet<>(elements);
    while (!rest.isEmpty() && kinds.size() < MOST_KINDS) {
      Selector kind = Traits.of(rest.iterator().next()).getFirst();
      kinds.add(kind);
      Css.of(kind.css()).filter(List.copyOf(rest)).forEach(rest::remove);
    }
    String css = kinds.stream().map(Selector::css).collect(joining(", ", ":is(", ")"));
    return rest.isEmpty() && kinds.size() > 1
        ? Optional.of(new Selector(css, kinds.stream().mapToDouble(Selector::cost).sum() + 1))
        : Optional.empty();
  }

  private static List<Selector> containers(List<Element> level) {
    if (level.isEmpty()) {
      return List.of();
    }
    List<Element> sample = level.subList(0, Math.min(level.size(), ROWS));
    List<Selector> all = new ArrayList<>(shared(sample));
    if (level.size() == 1) {
      Element only = level.getFirst();
      Selector best = Traits.of(only).getFirst();
      for (Selector position : Traits.positions(only)) {
        all.add(new Selector(position.css(), position.cost() + 1));
        if (!best.equals(Traits.tag(only))) {
          all.add(best.and(position.css().substring(position.css().indexOf(':')), 3));
        }
      }
      afterHeading(only).ifPresent(all::add);
    }
    return List.copyOf(all);
  }

  private static Optional<Selector> afterHeading(Element container) {
    Element heading = container.previousElementSibling();
    String words = heading == null ? "" : Html.text(heading).strip();
    if (heading == null
        || !HEADING.matcher(heading.normalName()).matches()
        || !words.matches("[\\p{L} :]{3,40}")) {
      return Optional.empty();
    }
    return Optional.of(
        new Selector(
            "%s:contains(%s) + %s"
                .formatted(
                    Traits.tag(heading).css(), Css.string(words), Traits.tag(container).css()),
            4.3));
  }

  private static Selector byPath(Selector container, Element row, int up, Selector own) {
    List<String> tags = Walks.above(row).limit(up).map(step -> Traits.tag(step).css()).toList();
    return container
        .then(" > " + String.join(" > ", tags.reversed()) + " > ", own)
        .and("", 0.4 * up);
  }
}
