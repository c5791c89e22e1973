package dev.patchwright.engine.proof.thing;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Sources;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The slots of a page about one thing, by the names that the page gives them. */
final class SlotsByName {
  private final ListMultimap<String, Slot> byName = LinkedListMultimap.create();
  private final Sources sources;

  SlotsByName(Sources sources) {
    this.sources = sources;
  }

  /** The names of which the value's places are the first bearers, as a parser would find them. */
  Set<String> namesOf(List<Place> places) {
    Set<String> names = new LinkedHashSet<>();
    for (Place place : places) {
      if (fills(place)) {
        sources.names().all(place.slot()).stream()
            .filter(name -> bearers(name).size() <= 3 || isMeaning(name))
            .filter(name -> first(name).equals(Optional.of(place.slot())))
            .forEach(names::add);
      }
    }
    return names;
  }

  Optional<Slot> first(String name) {
    return bearers(name).stream().findFirst();
  }

  List<Slot> bearers(String name) {
    if (byName.isEmpty()) {
      IndexedPage page = sources.page();
      Stream.concat(
              page.slots(Region.of(page.document())).stream(),
              page.strings().stream().filter(slot -> slot instanceof Slot.JsonLeaf))
          .filter(slot -> !(slot instanceof Slot.OwnText) && !Slots.isStyling(slot))
          .forEach(slot -> sources.names().all(slot).forEach(each -> byName.put(each, slot)));
    }
    return byName.get(name);
  }

  static boolean isMeaning(String name) {
    // A numbered slot, such as twitter:data1, holds whatever its label says.
    return !name.startsWith(".") && !name.startsWith("#") && !name.matches("meta .*\\d");
  }

  /** Whether the value is all that its slot says, but for the words around a date or a number. */
  static boolean fills(Place place) {
    return place.whole()
        || (ValueKind.of(place.written()).respelt()
            && place.slot().text().length() <= 40
            && place.hasAllDigits());
  }
}
