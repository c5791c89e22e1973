package dev.patchwright.engine.brief;

import static java.util.Comparator.comparing;

import com.google.common.collect.Iterables;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What an excerpt of a page must show, and what it must not. */
final class Landmarks {
  private static final int PLACES_OF_A_VALUE = 3;
  private static final int ITEMS_OF_A_LIST = 3;

  private final IndexedPage page;
  private final List<Place> places = new ArrayList<>();
  private final List<Region> whole = new ArrayList<>();
  private final List<Region> hidden = new ArrayList<>();

  /**
   * Finds the rows on the page.
   *
   * @param others more records of the same list, which help to tell where a row ends
   */
  Landmarks(IndexedPage page, List<Row> rows, List<Row> others, List<Row> withheld, Veil veil) {
    this.page = page;
    List<Row> all = Stream.of(rows, others, withheld).flatMap(List::stream).distinct().toList();
    List<Optional<Region>> regions =
        all.size() > 1 ? Regions.of(page, all) : Collections.nCopies(all.size(), Optional.empty());
    for (Row row : rows) {
      Optional<Region> region = regions.get(all.indexOf(row));
      region.ifPresent(whole::add);
      row.fields().values().forEach(value -> mark(value, region));
    }
    withheld.forEach(row -> regions.get(all.indexOf(row)).ifPresent(hidden::add));
    veil.secrets().stream()
        .flatMap(secret -> page.find(secret).stream())
        .filter(Landmarks::spansElements)
        .map(Region::around)
        .forEach(hidden::add);
    List<Place> inPageOrder = page.inOrder(places.stream());
    hidden.removeIf(region -> !page.within(inPageOrder, region).isEmpty());
  }

  /** The veil sees one text at a time, so it would miss such a value. */
  private static boolean spansElements(Place place) {
    return place.inText()
        && place.element().textNodes().stream()
            .noneMatch(text -> text.text().contains(place.written()));
  }

  /** Where the rows' values are, row by row. */
  List<Place> places() {
    return places;
  }

  List<Region> whole() {
    return whole;
  }

  List<Region> hidden() {
    return hidden;
  }

  private void mark(Value value, Optional<Region> region) {
    for (String item : Iterables.limit(value.plainItems(), ITEMS_OF_A_LIST)) {
      List<Place> found = region.map(own -> page.find(item, own)).orElse(List.of());
      if (found.isEmpty()) {
        found = page.find(item);
      }
      if (found.isEmpty() && region.isEmpty()) {
        found = page.findNear(item);
      }
      places.addAll(oneOfEachKind(found, region.isPresent() ? 1 : PLACES_OF_A_VALUE));
    }
  }

  /** A page often says a thing in its text, a meta tag and JSON; any may be the sturdiest. */
  private static List<Place> oneOfEachKind(List<Place> found, int most) {
    Set<Class<?>> kinds = new HashSet<>();
    return found.stream()
        .sorted(comparing((Place place) -> !place.whole()).thenComparing(Place::spelling))
        .filter(place -> kinds.add(place.inText() ? Slot.Text.class : place.slot().getClass()))
        .limit(most)
        .toList();
  }
}
