package dev.patchwright.engine.induce.row;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.reading.Above;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.MonthNames;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Selectors;
import dev.patchwright.engine.select.Traits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** What belongs to a row without being in it: siblings of its run, headings, and spanning cells. */
final class Outskirts {
  private static final int LONGEST_RUN = 8;
  private static final int HEADINGS_PER_LEVEL = 3;
  private static final int MOST_HOLDERS = 8;
  private static final int MOST_SELECTORS = 14;
  private static final int ROWS_SPANNED = 60;
  private static final int LARGEST_HEADING = 120;
  private static final Pattern WRAPPER_BY_TEXT =
      Pattern.compile("(?:div|section|table|tbody):contains");

  private final IndexedPage page;
  private final Set<Element> units;
  private final Set<Element> aroundUnits = new HashSet<>();
  private final Selectors selectors;
  private final Map<Element, List<Selector>> pageWide = new HashMap<>();
  private final BiFunction<Element, Element, List<List<Hop>>> down;

  Outskirts(
      IndexedPage page,
      List<Element> units,
      Selectors selectors,
      BiFunction<Element, Element, List<List<Hop>>> down) {
    this.page = page;
    this.units = new HashSet<>(units);
    this.selectors = selectors;
    this.down = down;
    for (Element unit : units) {
      Element at = unit.parent();
      while (at != null && aroundUnits.add(at)) {
        at = at.parent();
      }
    }
  }

  static List<List<Hop>> after(List<Hop> start, List<List<Hop>> rests) {
    return rests.stream()
        .map(rest -> Stream.concat(start.stream(), rest.stream()).toList())
        .toList();
  }

  /** Nearest first. */
  List<Holder> holders(Element row, Predicate<String> holds) {
    Set<Holder> holders = new LinkedHashSet<>();
    for (Element level = row;
        level != null && holders.size() < MOST_HOLDERS;
        level = Html.parent(level)) {
      for (Element part : beside(level, level.equals(row))) {
        if (page.subtree(part).size() <= LARGEST_HEADING) {
          holders.addAll(Holder.within(page, part, holds));
        }
      }
      if (level.equals(row)) {
        holders.addAll(inEarlierRow(row, holds));
      } else {
        holders.addAll(attributesOf(level, holds));
      }
    }
    return holders.stream().limit(MOST_HOLDERS).toList();
  }

  private List<Element> beside(Element level, boolean isRow) {
    Stream<Element> following =
        Walks.siblings(level, true)
            .limit(isRow ? LONGEST_RUN : 2)
            .takeWhile(sibling -> isRow ? isNoRowLike(level, sibling) : holdsNoRow(sibling));
    Stream<Element> preceding =
        Walks.siblings(level, false)
            .filter(sibling ->
                holdsNoRow(sibling)
                    || (isRow
                        && sibling.equals(level.previousElementSibling())
                        && isNoRowLike(level, sibling)))
            .limit(isRow ? LONGEST_RUN : HEADINGS_PER_LEVEL);
    return Stream.concat(following, preceding).toList();
  }

  /**
   * The nearest earlier row that holds the value: a cell that spans down, or a heading built like a
   * row.
   */
  private List<Holder> inEarlierRow(Element row, Predicate<String> holds) {
    return Walks.siblings(row, false)
        .limit(ROWS_SPANNED)
        .filter(earlier ->
            units.contains(earlier)
                && (earlier.childrenSize() != row.childrenSize()
                    || !earlier.className().equals(row.className())))
        .map(earlier -> Holder.within(page, earlier, holds))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Where a record takes several siblings of one tag, all of them are in the pool. */
  private boolean isNoRowLike(Element row, Element sibling) {
    return holdsNoRow(sibling) || (units.contains(sibling) && !isBuiltLike(row, sibling));
  }

  private boolean isBuiltLike(Element row, Element other) {
    return row.childrenSize() == other.childrenSize()
        && row.className().equals(other.className())
        && tagsIn(row).equals(tagsIn(other));
  }

  private Set<String> tagsIn(Element row) {
    return page.subtree(row).stream()
        .limit(LARGEST_HEADING)
        .map(Element::normalName)
        .collect(toSet());
  }

  private static List<Holder> attributesOf(Element ancestor, Predicate<String> holds) {
    return ancestor.attributes().asList().stream()
        .filter(attribute -> holds.test(Js.trim(attribute.getValue())))
        .map(attribute -> new Holder(ancestor, new Take.Attribute(attribute.getKey())))
        .toList();
  }

  List<List<Hop>> paths(Element row, Element target) {
    List<List<Hop>> paths = new ArrayList<>();
    Element common = row;
    while (!page.contains(common, target)) {
      common = requireNonNull(common.parent());
    }
    if (common.equals(row.parent()) && !common.equals(target)) {
      paths.addAll(alongRun(row, target, true));
      paths.addAll(alongRun(row, target, false));
    }
    if (4L * page.subtree(common).size() < 3L * page.elements().size() && isOneOfSeveral(common)) {
      Element group = common.nameIs("td") ? requireNonNull(common.parent()) : common;
      for (Selector selector : Iterables.limit(Traits.of(group), 2)) {
        paths.addAll(after(List.of(new Hop.Closest(selector)), down.apply(group, target)));
      }
    }
    for (Selector selector : pageWide.computeIfAbsent(target, this::pageWideSelectors)) {
      if (page.ordinal(target) < page.ordinal(row)) {
        paths.add(List.of(new Above(row.normalName(), selector)));
      }
      paths.add(List.of(new Hop.Anywhere(selector)));
    }
    return paths;
  }

  /**
   * Searching a group for each of its rows is quadratic, so one group of all rows is not searched.
   */
  private boolean isOneOfSeveral(Element group) {
    return page.subtree(group).stream().filter(units::contains).limit(ROWS_SPANNED).count()
        < ROWS_SPANNED;
  }

  /**
   * Every wrapper of a label contains it too, so that is no way to find a {@code div} in a page.
   */
  private List<Selector> pageWideSelectors(Element target) {
    Stream<Selector> byFirstWord =
        Splitter.on(' ')
            .splitToStream(page.text(target))
            .limit(1)
            .filter(word ->
                word.matches("\\p{L}{4,}:?")
                    && MonthNames.meanings(word).isEmpty()
                    && !word.endsWith("day"))
            .map(word ->
                new Selector(
                    Traits.tag(target).css() + ":contains(" + Css.string(word) + ")", 2.8));
    return Stream.concat(byFirstWord, selectors.matching(page.document(), target).stream())
        // A heading that changed its kind of bold would leave the one before it in force.
        .map(selector ->
            selector.css().equals(Traits.BOLD.css()) ? selector.and("", -0.3) : selector)
        .filter(selector -> !WRAPPER_BY_TEXT.matcher(selector.css()).find())
        .limit(MOST_SELECTORS)
        .toList();
  }

  private List<List<Hop>> alongRun(Element row, Element target, boolean forward) {
    List<Element> run = Walks.siblings(row, forward).limit(LONGEST_RUN).toList();
    int index = Iterables.indexOf(run, sibling -> page.contains(sibling, target));
    if (index < 0) {
      return List.of();
    }
    Element sibling = run.get(index);
    List<List<Hop>> paths = new ArrayList<>();
    if (index < 2) {
      paths.addAll(
          after(
              Collections.nCopies(index + 1, new Hop.Neighbour(forward)),
              down.apply(sibling, target)));
    }
    stops(row, run.subList(0, index + 1))
        .forEach(
            stop -> paths.addAll(inRun(new Hop.Siblings(forward, stop), sibling, index, target)));
    return List.copyOf(paths);
  }

  private List<List<Hop>> inRun(Hop run, Element sibling, int index, Element target) {
    List<List<Hop>> rests = down.apply(sibling, target);
    List<List<Hop>> paths = new ArrayList<>(after(List.of(run), rests));
    paths.addAll(after(List.of(run, new Hop.Nth(index)), rests));
    paths.addAll(after(List.of(run, new Hop.Nth(-1)), rests));
    for (Selector selector : Iterables.limit(selectors.describing(sibling), 3)) {
      paths.addAll(after(List.of(run, new Hop.Filter(selector)), rests));
    }
    return paths;
  }

  /** Selectors that match the row, and none of the siblings that belong to it. */
  private Stream<String> stops(Element row, List<Element> run) {
    Stream<String> own = Traits.of(row).stream().map(Selector::css);
    Stream<String> byContent =
        page.subtree(row).stream()
            .skip(1)
            .limit(6)
            .map(
                inner -> Traits.tag(row).css() + ":has(" + Traits.of(inner).getFirst().css() + ")");
    return Stream.concat(own, byContent).filter(css -> Css.of(css).filter(run).isEmpty()).limit(2);
  }

  private boolean holdsNoRow(Element element) {
    return !units.contains(element) && !aroundUnits.contains(element);
  }
}
