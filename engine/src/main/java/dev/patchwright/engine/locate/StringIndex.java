package dev.patchwright.engine.locate;

import dev.patchwright.engine.locate.Place.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds phrases in a page's attributes and embedded JSON. */
final class StringIndex {
  private static final char SEPARATOR = '\0';

  /** A slot's text, or that text without its markup. */
  private record Entry(Slot slot, boolean stripped) {}

  private final List<Entry> entries = new ArrayList<>();
  private final int[] starts;

  private final Haystack haystack;

  StringIndex(List<Slot> slots) {
    StringBuilder all = new StringBuilder();
    IntStream.Builder offsets = IntStream.builder();
    for (Slot slot : slots) {
      entries.add(new Entry(slot, false));
      offsets.add(all.length());
      all.append(slot.text()).append(SEPARATOR);
      if (Texts.hasMarkup(slot.text())) {
        entries.add(new Entry(slot, true));
        offsets.add(all.length());
        all.append(Texts.withoutMarkup(slot.text())).append(SEPARATOR);
      }
    }
    starts = offsets.add(all.length()).build().toArray();
    haystack = new Haystack(new FoldedText(all.toString()));
  }

  List<Place> find(FoldedText phrase) {
    List<Place> places = new ArrayList<>();
    int lastPlainEntry = -2;
    for (Haystack.Span span : haystack.find(phrase)) {
      int index = entryAt(span.start());
      Entry entry = entries.get(index);
      int start = span.start() - starts[index];
      int end = span.end() - starts[index];
      if (span.end() >= starts[index + 1]) {
        continue;
      }
      if (!entry.stripped()) {
        places.add(new Place(entry.slot(), start, end, Spelling.FOLDED));
        lastPlainEntry = index;
      } else if (lastPlainEntry != index - 1
          || (start == 0 && span.end() == starts[index + 1] - 1)) {
        places.add(Place.of(entry.slot(), Spelling.MARKUP));
      }
    }
    return places;
  }

  /** Slots that share a rare word with the phrase. */
  Stream<Slot> neighbours(String phrase) {
    return haystack
        .echoes(new FoldedText(phrase))
        .map(this::entryAt)
        .mapToObj(index -> entries.get(index).slot())
        .distinct();
  }

  private int entryAt(int position) {
    int found = Arrays.binarySearch(starts, position);
    return found >= 0 ? found : -found - 2;
  }
}
