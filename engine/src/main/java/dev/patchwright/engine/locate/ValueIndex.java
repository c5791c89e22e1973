package dev.patchwright.engine.locate;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.Suppliers;
import dev.patchwright.engine.locate.Place.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Looks a value up in every spelling. Each index is built at its first use. */
final class ValueIndex {
  private static final double NEAR_ENOUGH = 0.6;

  private final IndexedPage page;
  private final Supplier<TextIndex> textIndex;
  private final Supplier<StringIndex> stringIndex;
  private final Supplier<LinkIndex> links;
  private final Supplier<DateIndex> dates;
  private final Supplier<NumberIndex> numbers;

  ValueIndex(IndexedPage page, Outline outline) {
    this.page = page;
    textIndex = Suppliers.memoize(() -> new TextIndex(outline));
    stringIndex = Suppliers.memoize(() -> new StringIndex(page.strings()));
    links = Suppliers.memoize(() -> new LinkIndex(page.strings(), page::resolve));
    dates =
        Suppliers.memoize(() -> new DateIndex(outline, page.strings(), page.page().fetchedAt()));
    numbers = Suppliers.memoize(() -> new NumberIndex(outline, page.strings()));
  }

  void buildAll() {
    for (Supplier<?> index : List.of(textIndex, stringIndex, links, dates, numbers)) {
      var _ = index.get();
    }
  }

  /** In no order. */
  List<Place> find(String value) {
    FoldedText phrase = new FoldedText(value);
    List<Place> places = new ArrayList<>(textIndex.get().find(phrase));
    places.addAll(stringIndex.get().find(phrase));
    places.replaceAll(place ->
        place.spelling() == Spelling.FOLDED && place.written().equals(value)
            ? place.spelled(Spelling.EXACT)
            : place);
    if (value.startsWith("http") || value.startsWith("/")) {
      page.resolve(value).ifPresent(address -> places.addAll(links.get().find(address)));
    }
    Dates.readings(value, page.page().fetchedAt())
        .forEach(date -> places.addAll(dates.get().find(date)));
    Numbers.readings(value).forEach(number -> places.addAll(numbers.get().find(number)));
    if (places.size() > 1) {
      // The same characters may match in several spellings; the closest comes first, and stays.
      places.sort(Comparator.comparing(Place::spelling));
      Set<Place> seen = new HashSet<>();
      places.removeIf(place -> !seen.add(place.spelled(Spelling.EXACT)));
    }
    return places;
  }

  List<Place> findNear(String value) {
    record Scored(Slot slot, double similarity) {}
    String wanted = Texts.collapse(value);
    return Stream.concat(textIndex.get().neighbours(wanted), stringIndex.get().neighbours(wanted))
        .filter(slot -> slot.text().length() <= 5 * wanted.length())
        .map(slot ->
            new Scored(
                slot,
                Similarity.of(
                    wanted,
                    Texts.hasMarkup(slot.text()) ? Texts.withoutMarkup(slot.text()) : slot.text())))
        .filter(scored -> scored.similarity() >= NEAR_ENOUGH)
        .sorted(comparingDouble(Scored::similarity).reversed())
        .map(scored -> Place.of(scored.slot(), Spelling.NEAR))
        .toList();
  }
}
