package dev.patchwright.engine.select;

import static java.util.Objects.requireNonNull;

import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.script.Js;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Proposes selectors for an element, from inside a scope such as its row. */
public final class Selectors {
  private static final int TRAITS_PER_ANCESTOR = 3;
  private static final int NEAREST_ANCESTORS = 3;
  private static final Set<String> ICONS = Set.of("i", "svg", "use", "span");

  /** A link that says "Report" in most rows says "Summary" in another. */
  private static final double LINK_WORDING = 2.9;

  /** More than a position: "Full-time" in every row today is "Contract" in one tomorrow. */
  private static final double FELLOW_VALUE = 5;

  private final Predicate<String> isLabel;
  private final Map<Element, List<Selector>> descriptions = new HashMap<>();

  /**
   * @param isLabel whether a text is the template's own, so that a selector may rely on it
   */
  public Selectors(Predicate<String> isLabel) {
    this.isLabel = isLabel;
  }

  /** Those whose first match below the scope is the target, sturdiest first. */
  public List<Selector> reaching(Element scope, Element target) {
    return matching(scope, target).stream()
        .filter(selector -> Css.select(scope, selector.css()).indexOf(target) == 0)
        .toList();
  }

  /** Those that match the target below the scope, and maybe other elements, sturdiest first. */
  public List<Selector> matching(Element scope, Element target) {
    List<Selector> own = describing(target);
    List<Selector> all = new ArrayList<>(own);
    List<Element> between = between(scope, target);
    List<Selector> inner =
        new ArrayList<>(own.subList(0, Math.min(own.size(), TRAITS_PER_ANCESTOR)));
    inner.add(Traits.tag(target));
    for (int i = 0; i < between.size(); i++) {
      if (i < NEAREST_ANCESTORS || i == between.size() - 1) {
        all.addAll(below(between.get(i), inner, i == 0 ? Traits.positions(target) : List.of()));
      }
    }
    all.addAll(Traits.positions(target));
    if (!(scope instanceof Document)) {
      all.addAll(childPaths(between, target, inner));
    }
    return Selector.ranked(all.stream()).toList();
  }

  /** By its traits, and by the labels in and before it. */
  public List<Selector> describing(Element element) {
    return descriptions.computeIfAbsent(element, this::describe);
  }

  private List<Selector> describe(Element element) {
    List<Selector> all = new ArrayList<>(Traits.of(element));
    String tag = Traits.tag(element).css();
    leadingLabel(element)
        .ifPresent(label ->
            all.add(
                new Selector(
                    tag + Selector.containing(label),
                    label.endsWith(":") ? 1.2 : element.nameIs("a") ? LINK_WORDING : 2.2)));
    Element before = element.previousElementSibling();
    if (before != null) {
      String label = Js.trim(Html.text(before));
      if (isLabel(label) && (label.endsWith(":") || !before.nameIs("td"))) {
        all.add(
            new Selector(
                Traits.tag(before).css() + Selector.containing(label) + " + " + tag,
                label.endsWith(":") || isMadeForLabels(before)
                    ? 0.9
                    : areFellows(before, element) ? FELLOW_VALUE : 2.9));
      }
      Selector neighbour = Traits.of(before).getFirst();
      all.add(new Selector(neighbour.css() + " + " + tag, neighbour.cost() + 2.2));
    }
    iconTraits(before).forEach(icon -> all.add(icon.and(" + " + tag, 0.7)));
    Element first = element.firstElementChild();
    iconTraits(first == null || !first.nameIs("svg") ? first : first.firstElementChild())
        .forEach(
            icon -> all.add(new Selector(tag + ":has(" + icon.css() + ")", icon.cost() + 1.6)));
    if (element.className().isEmpty()) {
      all.add(new Selector(tag + ":not([class])", 3.7));
    }
    return all.stream().sorted(Selector.STURDIEST_FIRST).toList();
  }

  /** An icon says what stands beside it, as a label does. */
  private static Stream<Selector> iconTraits(@Nullable Element icon) {
    return icon == null || !ICONS.contains(icon.normalName()) || icon.hasText()
        ? Stream.empty()
        : Traits.of(icon).stream()
            .filter(trait -> trait.cost() <= ClassNames.MEANINGFUL && !trait.css().equals(".icon"))
            .limit(2);
  }

  private List<Selector> below(Element ancestor, List<Selector> inner, List<Selector> positions) {
    List<Selector> all = new ArrayList<>();
    List<Selector> outers =
        new ArrayList<>(describing(ancestor).stream().limit(TRAITS_PER_ANCESTOR).toList());
    outers.add(Traits.tag(ancestor));
    for (Selector outer : outers) {
      inner.forEach(selector -> all.add(outer.then(" ", selector)));
      positions.forEach(selector -> all.add(outer.then(" > ", selector)));
    }
    return all;
  }

  /** By position from the scope down: the whole way, or its first steps and then a trait. */
  private static List<Selector> childPaths(
      List<Element> between, Element target, List<Selector> inner) {
    List<Selector> all = new ArrayList<>();
    for (int style = 0; style < 3; style++) {
      Selector path = new Selector("", 3);
      for (Element step : between.reversed()) {
        path = down(path, step, style);
        Selector outer = path;
        inner.forEach(selector -> all.add(outer.then(" ", selector)));
      }
      all.add(down(path, target, style));
    }
    if (between.isEmpty()) {
      inner.forEach(
          selector -> all.add(new Selector("> " + selector.css(), selector.cost() + 0.3)));
    }
    return all;
  }

  private static Selector down(Selector path, Element step, int style) {
    boolean alone = step.nextElementSibling() == null && step.previousElementSibling() == null;
    Selector next =
        alone ? new Selector(Traits.tag(step).css(), 3.1) : Traits.positions(step).get(style);
    return new Selector(
        (path.css() + " > " + next.css()).strip(), path.cost() + next.cost() - 3.02);
  }

  /** The element's first words, where they are a label: "Deadline:" in "Deadline: 5 May". */
  private Optional<String> leadingLabel(Element element) {
    return Optional.of(opening(element)).filter(this::isLabel);
  }

  /** The element's first text, up to and with its first colon. */
  public static String opening(Element element) {
    String first =
        element
            .nodeStream(TextNode.class)
            .map(node -> Js.trim(node.getWholeText()))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    int colon = first.indexOf(':');
    return colon > 0 ? first.substring(0, colon + 1) : first;
  }

  /** Like items of one list are all values. A label and its value would stand as a pair. */
  private static boolean areFellows(Element one, Element other) {
    return one.nameIs(other.normalName())
        && one.className().equals(other.className())
        && requireNonNull(one.parent()).childrenSize() > 2;
  }

  private static boolean isMadeForLabels(Element element) {
    return Set.of("dt", "th", "label").contains(element.normalName())
        || element.className().contains("label");
  }

  private boolean isLabel(String text) {
    return !text.isEmpty() && isLabel.test(text);
  }

  /** The target's ancestors below the scope, nearest first. */
  private static List<Element> between(Element scope, Element target) {
    return Walks.above(target).takeWhile(node -> !node.equals(scope)).toList();
  }
}
