package dev.patchwright.engine.retarget;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.retarget.Use.Purpose;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * One call of a selector: what it found on the baseline page, and where it starts on the new one.
 */
final class Demand {
  private static final int LEVELS_UP = 4;
  private static final double MOST_OF = 0.7;
  private static final int FEWEST_WITHHOLDING = 8;

  private final Counterparts pages;
  private final List<Element> found;
  private final Surplus surplus;
  private final List<Element> from;
  private final Element scope;
  private final Element oldScope;
  private final Map<List<Object>, List<Element>> targets = new HashMap<>();

  Demand(
      Counterparts pages,
      Axis axis,
      List<Element> oldFrom,
      List<Element> found,
      List<Element> from) {
    this.pages = pages;
    this.found = found;

    this.from = from;
    boolean inward = axis == Axis.BELOW || axis == Axis.CHILDREN;
    this.scope = inward && from.size() == 1 ? from.getFirst() : pages.after().document();
    this.oldScope = inward && from.size() == 1 ? oldFrom.getFirst() : pages.before().document();
    this.surplus = new Surplus(pages, found, oldScope);
  }

  List<Element> found() {
    return found;
  }

  List<Element> from() {
    return from;
  }

  /** What the found elements can teach: not the rows that are kept back for the proof. */
  Stream<Element> shown() {
    return found.stream()
        .filter(old -> found.size() < FEWEST_WITHHOLDING || !pages.isWithheld(old));
  }

  /** The elements of the new page that could stand in for an old one, the likeliest first. */
  List<Element> targets(Element old, Purpose purpose) {
    return targets.computeIfAbsent(
        List.of(old, purpose),
        _ -> {
          boolean reads = purpose.reads();
          List<Element> same = reads ? pages.offering(old, purpose, scope) : List.of();
          if (!same.isEmpty()
              || purpose == Purpose.ATTRIBUTE
              || (reads && old.firstElementChild() == null)) {
            return same;
          }
          Optional<Element> twin = pages.twinOf(old, scope);
          return (reads
                  ? twin.filter(fresh -> pages.resembles(old, fresh))
                  : twin.or(() -> pages.inSamePlace(old, oldScope, scope)))
              .stream().toList();
        });
  }

  /** An element and those around it that a selector for it might just as well find. */
  Stream<Element> widened(Element target) {
    return Stream.concat(
        Stream.of(target),
        Walks.above(target).takeWhile(outer -> !from.contains(outer)).limit(LEVELS_UP));
  }

  /**
   * For a parser that takes one element: {@code old} on the baseline page, and now {@code fresh}.
   */
  SelectorFit fit(@Nullable Element old, @Nullable Element fresh, Purpose purpose) {
    boolean reads = purpose.reads();
    if (old == null || (reads && pages.valuesRead(old, purpose).isEmpty())) {
      boolean gained =
          fresh != null
              && (purpose == Purpose.TEXT ? pages.after().textLength(fresh) > 0 : old == null);
      return gained ? SelectorFit.WRONG : SelectorFit.NEUTRAL;
    }
    if (fresh == null) {
      return SelectorFit.WRONG;
    }
    if (reads && pages.valuesOffered(fresh, purpose).containsAll(pages.valuesRead(old, purpose))) {
      return SelectorFit.RIGHT;
    }
    List<Element> known = targets(old, purpose);
    if (known.isEmpty()) {
      return purpose == Purpose.TEXT ? fitOfEdited(old, fresh) : SelectorFit.NEUTRAL;
    }
    Element target = known.getFirst();
    if (!reads) {
      return !standsFor(target, fresh)
          ? SelectorFit.WRONG
          : isSnug(old, target, fresh) ? SelectorFit.RIGHT : SelectorFit.PERHAPS;
    }
    return target.equals(fresh) || isReworded(old, fresh, target)
        ? SelectorFit.PERHAPS
        : SelectorFit.WRONG;
  }

  /** The old text is gone, so any other may be right, except one that was there beside it. */
  private SelectorFit fitOfEdited(Element old, Element fresh) {
    if (pages
            .formerSelfOf(fresh, oldScope)
            .filter(former ->
                !pages.before().contains(old, former) && !pages.before().contains(former, old))
            .isPresent()
        && !isPageWide()) {
      return SelectorFit.WRONG;
    }
    return pages.isRespelt(old, fresh)
        ? SelectorFit.WRONG
        : pages.resembles(old, fresh) ? SelectorFit.PERHAPS : SelectorFit.NEUTRAL;
  }

  private boolean isPageWide() {
    return scope instanceof Document;
  }

  /**
   * For a parser that takes all the elements.
   *
   * @param isList whether any call of the selector found several, so that this one may have grown
   */
  SelectorFit fit(List<Element> got, Purpose purpose, boolean isList) {
    if (purpose == Purpose.PRESENCE && (found.isEmpty() || got.isEmpty())) {
      return found.isEmpty() == got.isEmpty() ? SelectorFit.NEUTRAL : SelectorFit.WRONG;
    }
    if (purpose == Purpose.TEXT
        && !got.isEmpty()
        && textOf(found, pages.before()).equals(textOf(got, pages.after()))) {
      return new SelectorFit(
          (int) found.stream().filter(old -> pages.before().textLength(old) > 0).count(), 0, 0);
    }
    if (found.size() <= 1 && got.size() <= 1) {
      SelectorFit fit = fit(Use.Pick.at(found, 0), Use.Pick.at(got, 0), purpose);
      return purpose == Purpose.PRESENCE && fit.equals(SelectorFit.NEUTRAL) && !isPageWide()
          ? SelectorFit.RIGHT
          : fit;
    }
    Map<Element, Element> pairs = pair(got, purpose);
    int lost =
        (int)
            shown()
                .filter(old ->
                    !pairs.containsKey(old) && (got.isEmpty() || !targets(old, purpose).isEmpty()))
                .count();
    return new SelectorFit(
        pairs.size(),
        lost
            + (isList && !pairs.isEmpty()
                ? surplus.strangers(got, pairs)
                : Math.max(0, got.size() - found.size())),
        purpose == Purpose.CONTEXT
            ? surplus.skipped(got, pairs) + Surplus.inner(pairs)
            : isPageWide() ? 0 : got.size() - pairs.size());
  }

  /** Which of the elements that a selector got stands for which old one. */
  Map<Element, Element> pair(List<Element> got, Purpose purpose) {
    Map<Element, Element> pairs = new LinkedHashMap<>();
    Set<Element> free = new LinkedHashSet<>(got);
    ListMultimap<String, Element> byValue = LinkedListMultimap.create();
    if (purpose.reads()) {
      got.forEach(
          fresh -> pages.valuesOffered(fresh, purpose).forEach(value -> byValue.put(value, fresh)));
    }
    shown()
        .forEach(old -> {
          Optional<Element> fresh =
              byValue.isEmpty() ? Optional.empty() : takeOffering(old, purpose, byValue);
          fresh
              .or(() ->
                  purpose == Purpose.ATTRIBUTE ? Optional.empty() : around(old, purpose, free))
              .filter(free::remove)
              .ifPresent(match -> pairs.put(old, match));
        });
    return pairs;
  }

  private Optional<Element> takeOffering(
      Element old, Purpose purpose, ListMultimap<String, Element> byValue) {
    return pages.valuesRead(old, purpose).stream()
        .findFirst()
        .map(byValue::get)
        .filter(same -> !same.isEmpty())
        .map(List::removeFirst);
  }

  private Optional<Element> around(Element old, Purpose purpose, Set<Element> free) {
    return targets(old, purpose).stream()
        .limit(1)
        .flatMap(target ->
            purpose == Purpose.TEXT
                ? Stream.of(target)
                : Stream.concat(
                    Walks.upFrom(target),
                    pages.after().subtree(target).stream()
                        .filter(inner -> standsFor(target, inner))))
        .filter(free::contains)
        .findFirst();
  }

  private boolean isReworded(Element old, Element fresh, Element target) {
    return !pages.valuesOffered(target, Purpose.TEXT).equals(pages.valuesRead(old, Purpose.TEXT))
        && nested(target, fresh)
        && pages.resembles(old, fresh);
  }

  /** Whether an element holds a target, or is most of it. */
  private boolean standsFor(Element target, Element fresh) {
    return pages.after().contains(fresh, target)
        || (pages.after().contains(target, fresh)
            && pages.after().textLength(fresh) >= MOST_OF * pages.after().textLength(target));
  }

  /**
   * Neither far larger than the target, nor an inner part of what now has the old element's place.
   */
  private boolean isSnug(Element old, Element target, Element fresh) {
    int length = pages.after().textLength(fresh);
    boolean wrapped = isOnlyChild(fresh) && !isOnlyChild(old);
    return fresh.nameIs(old.normalName())
        || (!wrapped && MOST_OF * length <= pages.after().textLength(target));
  }

  static boolean isOnlyChild(Element element) {
    return element.nextElementSibling() == null && element.previousElementSibling() == null;
  }

  private boolean nested(Element one, Element other) {
    return pages.after().contains(one, other) || pages.after().contains(other, one);
  }

  private static String textOf(List<Element> elements, IndexedPage page) {
    return elements.stream().map(page::text).collect(joining("\n"));
  }
}
