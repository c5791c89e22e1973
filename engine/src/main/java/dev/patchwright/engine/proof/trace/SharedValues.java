package dev.patchwright.engine.proof.trace;

import static java.util.stream.Collectors.toCollection;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;

/** Traces a value that is not in a record's own part of the page to a heading or cell above it. */
public final class SharedValues {
  private static final int MOST_TRIED = 6;

  private final Sources sources;
  private final IndexedPage page;
  private final String field;
  private final Map<String, NavigableSet<Integer>> headings = new HashMap<>();
  private final Supplier<Boolean> constant;
  private final Supplier<NavigableMap<Integer, Integer>> recordsByPosition;

  SharedValues(Sources sources, String field) {
    this.sources = sources;
    this.field = field;
    page = sources.page();
    constant =
        Suppliers.memoize(
            () -> sources.rows().stream().map(row -> row.get(field)).distinct().count() == 1);
    recordsByPosition = Suppliers.memoize(this::changesOfValue);
  }

  public Optional<Place> find(String value, int record) {
    Region region = sources.region(record).orElse(null);
    List<Place> places = page.find(value);
    Optional<Place> above =
        switch (region) {
          case null -> Optional.empty();
          case Region.InJson(JsonSpot spot) -> enclosing(places, spot);
          case Region.Run run -> preceding(places, run, record);
        };
    // What holds for the whole page may stand anywhere on it, but for inside another record.
    return above.or(() ->
        constant.get()
            ? places.stream()
                .limit(MOST_TRIED)
                .filter(place -> ownerOf(place).isEmpty() && !hasRivals(place))
                .findFirst()
            : Optional.empty());
  }

  private Optional<Place> enclosing(List<Place> places, JsonSpot spot) {
    for (JsonSpot above = spot.parent(); above != null; above = above.parent()) {
      Optional<Place> found =
          above.node().isArray()
              ? Optional.empty()
              : page.within(places, new Region.InJson(above)).stream()
                  .limit(MOST_TRIED)
                  .filter(place -> ownerOf(place).isEmpty())
                  .findFirst();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Place> preceding(List<Place> places, Region.Run run, int record) {
    int position = page.ordinal(run.head());
    int after =
        -1
            - Collections.binarySearch(
                Lists.transform(places, place -> page.ordinal(place.element())),
                position,
                (a, b) -> a < b ? -1 : 1);
    return places.subList(0, after).reversed().stream()
        .limit(MOST_TRIED)
        .filter(place -> governs(place, position) && !hasItsOwn(record, place))
        .findFirst();
  }

  /** A heading holds for what follows it, up to the next heading of its kind. */
  private boolean governs(Place place, int position) {
    int from = page.ordinal(place.element());
    if (place.slot() instanceof Slot.JsonLeaf) {
      return false;
    }
    Integer change = recordsByPosition.get().higherKey(from);
    if (ownerOf(place).isPresent()) {
      return change == null || change > position;
    }
    // The first record under a heading may change the value; a later one stands under another
    // heading.
    Integer second = change == null ? null : recordsByPosition.get().higherKey(change);
    if (second != null && second <= position) {
      return false;
    }
    Integer next = headingsLike(place).higher(from);
    return next == null || next >= position;
  }

  /** A row borrows from the one above only where its own cell is blank or missing. */
  private boolean hasItsOwn(int record, Place borrowed) {
    Columns lender =
        ownerOf(borrowed).stream()
            .mapToObj(sources::region)
            .flatMap(Optional::stream)
            .map(sources::columns)
            .findFirst()
            .orElse(null);
    Columns own = sources.columns(record);
    return lender != null
        && lender.address(borrowed.slot()).stream()
            .flatMap(_ -> lender.counterpart(borrowed.slot(), own).stream())
            .filter(slot -> !holdsAnotherField(record, slot))
            .anyMatch(slot -> sources.kind(field).fits(slot, page.page().fetchedAt()));
  }

  /** A group's row may use a column for its own name, and the rows under it for theirs. */
  private boolean holdsAnotherField(int record, Slot slot) {
    Row row = sources.rows().get(record);
    return row.fields().keySet().stream()
        .filter(other -> !other.equals(field) && !row.get(other).absent())
        .flatMap(other -> sources.find(row.get(other).plain(), record).stream())
        .anyMatch(place -> place.whole() && place.slot().equals(slot));
  }

  private boolean hasRivals(Place place) {
    return !(place.slot() instanceof Slot.JsonLeaf) && headingsLike(place).size() > 1;
  }

  /** Where, in the order of the page, a record has another value than the one before it. */
  private NavigableMap<Integer, Integer> changesOfValue() {
    NavigableMap<Integer, Integer> all = new TreeMap<>();
    for (int record = 0; record < sources.rows().size(); record++) {
      if (sources.region(record).orElse(null) instanceof Region.Run run) {
        all.put(page.ordinal(run.head()), record);
      }
    }
    NavigableMap<Integer, Integer> changes = new TreeMap<>();
    Value last = new Value.Null();
    for (Map.Entry<Integer, Integer> entry : all.entrySet()) {
      Value value = sources.rows().get(entry.getValue()).get(field);
      if (!value.equals(last)) {
        changes.put(entry.getKey(), entry.getValue());
      }
      last = value;
    }
    return changes;
  }

  private NavigableSet<Integer> headingsLike(Place place) {
    Element model = place.element();
    String build = buildOf(model);
    String attribute = Slots.nameOf(place.slot());
    return headings.computeIfAbsent(
        build + attribute,
        _ ->
            page.elements().stream()
                .filter(other ->
                    other.nameIs(model.normalName())
                        && buildOf(other).equals(build)
                        && holdsAValue(other, attribute))
                .filter(other -> sources.owner(Region.of(other)).isEmpty())
                .map(page::ordinal)
                .collect(toCollection(TreeSet::new)));
  }

  private boolean holdsAValue(Element element, String attribute) {
    String text = attribute.isEmpty() ? page.text(element) : element.attr(attribute);
    return !text.isEmpty()
        && sources.kind(field).fits(new Slot.Text(element, text), page.page().fetchedAt());
  }

  /** Among few siblings an element's position tells it apart; among many, it only counts groups. */
  private static String buildOf(Element element) {
    Element parent = element.parent();
    boolean cell =
        element.nameIs("td")
            || (parent != null
                && parent.childrenSize() <= 4
                && !element.normalName().matches("h\\d"));
    return Region.of(element).lineage()
        + Columns.step(element)
        + (parent == null ? "" : Columns.step(parent))
        + (cell ? element.elementSiblingIndex() : "");
  }

  private OptionalInt ownerOf(Place place) {
    return sources.owner(Region.around(place));
  }
}
