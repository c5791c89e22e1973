package dev.patchwright.engine.retarget;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CaseFormat;
import com.google.common.base.Suppliers;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Range;
import com.google.common.collect.SetMultimap;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.sandbox.Trace;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Similarity;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.retarget.Use.Purpose;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What became of the baseline page's elements on the new page. */
final class Counterparts {
  private static final int SMALL_SCOPE = 400;
  private static final int PLACES_OF_A_KEY = 4;
  private static final int MOST_LOCATED = 20;
  private static final double REWORDED = 0.6;
  private static final Pattern DIGITS = Pattern.compile("\\d(?:[\\d.,]*\\d)?");

  private final Contents before;
  private final Contents after;
  private final Twins forward;
  private final Supplier<Twins> backward;
  private final SetMultimap<Element, String> attributesRead = LinkedHashMultimap.create();
  private final Map<Element, Element> placed = new HashMap<>();
  private final Map<Element, Set<String>> builds = new HashMap<>();
  private final NavigableSet<Integer> withheld = new TreeSet<>();

  Counterparts(Assignment assignment, Trace trace) {
    before = new Contents(IndexedPage.of(assignment.breakage().baseline().page()));
    after = new Contents(IndexedPage.of(assignment.breakage().page()));
    forward = new Twins(before, after);
    backward = Suppliers.memoize(() -> new Twins(after, before));
    placed.put(before().document(), after().document());
    assignment.withheldKeys().forEach(this::withhold);
    for (Trace.Lookup lookup : trace.lookups()) {
      if (lookup.kind() == Trace.Kind.ATTRIBUTE) {
        readBy(lookup).forEach(element -> attributesRead.put(element, attributeOf(lookup)));
      }
    }
  }

  IndexedPage before() {
    return before.page();
  }

  IndexedPage after() {
    return after.page();
  }

  static String attributeOf(Trace.Lookup lookup) {
    return lookup.method().equals("data")
        ? "data-" + CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, lookup.literal())
        : lookup.literal();
  }

  /** The elements whose attribute a lookup read. */
  Stream<Element> readBy(Trace.Lookup lookup) {
    return lookup.hits().stream()
        .flatMap(hit -> hit.from().stream().limit(1))
        .map(before().elements()::get);
  }

  /** Notes which element the mended parser has in hand where the live one had {@code old}. */
  void place(Element old, Element fresh) {
    placed.putIfAbsent(old, fresh);
  }

  Optional<Element> placed(Element old) {
    return Optional.ofNullable(placed.get(old));
  }

  /** Whether an element holds a record that is kept back for the proof. */
  boolean isWithheld(Element old) {
    Integer next = withheld.ceiling(before().ordinal(old));
    return next != null && before().contains(old, before().elements().get(next));
  }

  /**
   * The tags and classes in an element of the new page, which tell one kind of row from another.
   */
  Set<String> buildOf(Element fresh) {
    return builds.computeIfAbsent(
        fresh,
        _ ->
            after().subtree(fresh).stream()
                .limit(SMALL_SCOPE)
                .map(part -> part.normalName() + "." + part.className())
                .collect(toSet()));
  }

  boolean hasAttributesRead(Element old) {
    return attributesRead.containsKey(old);
  }

  Optional<Element> twinOf(Element old, Element scope) {
    return forward.of(old, scope);
  }

  /**
   * For an icon, or a label that was reworded: the element at its place, if the row is built as it
   * was.
   */
  Optional<Element> inSamePlace(Element old, Element oldScope, Element scope) {
    List<Element> was = before().subtree(oldScope);
    List<Element> is = after().subtree(scope);
    boolean alike =
        old.firstElementChild() == null
            && is.size() <= SMALL_SCOPE
            && !(scope instanceof Document)
            && Lists.transform(was, Element::normalName)
                .equals(Lists.transform(is, Element::normalName));
    return alike && before().contains(oldScope, old)
        ? Optional.of(is.get(before().ordinal(old) - before().ordinal(oldScope)))
        : Optional.empty();
  }

  Optional<Element> formerSelfOf(Element fresh, Element oldScope) {
    return backward.get().of(fresh, oldScope);
  }

  /** What the parser takes from an element of the baseline page; empty where that is nothing. */
  List<String> valuesRead(Element old, Purpose purpose) {
    Stream<String> values =
        purpose == Purpose.ATTRIBUTE
            ? attributesRead.get(old).stream().flatMap(name -> oldValue(old, name).stream())
            : Stream.of(before().text(old));
    return values.filter(value -> !value.isEmpty()).toList();
  }

  /** What a parser could take from an element of the new page. */
  List<String> valuesOffered(Element fresh, Purpose purpose) {
    return purpose == Purpose.ATTRIBUTE
        ? List.copyOf(attributesOf(fresh).values())
        : List.of(after().text(fresh));
  }

  Optional<String> oldValue(Element old, String attribute) {
    return Optional.ofNullable(Html.attr(old, attribute))
        .map(value -> before.comparable(attribute, value));
  }

  Map<String, String> attributesOf(Element fresh) {
    Map<String, String> values = new LinkedHashMap<>();
    if (fresh.attributesSize() > 0) {
      fresh
          .attributes()
          .forEach(attribute ->
              values.put(
                  attribute.getKey(), after.comparable(attribute.getKey(), attribute.getValue())));
    }
    return values;
  }

  /** The elements in a scope of the new page that give what an old one gave, outermost first. */
  List<Element> offering(Element old, Purpose purpose, Element scope) {
    List<String> values = valuesRead(old, purpose);
    if (values.isEmpty()) {
      return List.of();
    }
    String value = values.getFirst();
    Stream<Element> near;
    if (after().subtree(scope).size() <= SMALL_SCOPE) {
      near = after().subtree(scope).stream();
    } else if (purpose == Purpose.ATTRIBUTE) {
      near = after.holders(value, scope).stream();
    } else {
      near =
          after().find(value, new Region.Run(List.of(scope))).stream()
              .filter(place -> place.inText() && place.whole())
              .flatMap(place -> withWrappers(place.element()).reversed().stream());
    }
    return near.filter(
            fresh -> purpose == Purpose.ATTRIBUTE || after().textLength(fresh) == value.length())
        .filter(fresh -> valuesOffered(fresh, purpose).containsAll(values))
        .limit(MOST_LOCATED)
        .toList();
  }

  /**
   * The same letters in other case or spacing are no edit, as where a text was split over elements.
   */
  boolean isRespelt(Element old, Element fresh) {
    return Texts.fold(before().text(old)).equals(Texts.fold(after().text(fresh)));
  }

  /** Whether a text may be an old one that was edited: much the same words, or other digits. */
  boolean resembles(Element old, Element fresh) {
    String was = before().text(old);
    String is = after().text(fresh);
    return !was.isEmpty()
        && !isRespelt(old, fresh)
        && (DIGITS.matcher(was).replaceAll("0").equals(DIGITS.matcher(is).replaceAll("0"))
            || Similarity.of(was, is) >= REWORDED);
  }

  /**
   * The elements of the new page that repeat a text which only these old ones had, as "Sponsored".
   */
  List<Element> repeatingMarkOf(List<Element> olds) {
    Multiset<String> inside = LinkedHashMultiset.create();
    olds.forEach(old -> inside.addAll(before.valuesIn(old)));
    return inside.elementSet().stream()
        .filter(value -> inside.count(value) >= Math.max(olds.size(), before.count(value)))
        .flatMap(value -> after.holders(value, after().document()).stream().limit(1))
        .limit(MOST_LOCATED)
        .toList();
  }

  private List<Element> withWrappers(Element element) {
    return Walks.upFrom(element)
        .takeWhile(outer -> after().textLength(outer) == after().textLength(element))
        .toList();
  }

  private void withhold(Row key) {
    key.fields().values().stream()
        .map(before()::find)
        .filter(places -> Range.closed(1, PLACES_OF_A_KEY).contains(places.size()))
        .min(comparingInt(List::size))
        .ifPresent(
            places -> places.forEach(place -> withheld.add(before().ordinal(place.element()))));
  }
}
