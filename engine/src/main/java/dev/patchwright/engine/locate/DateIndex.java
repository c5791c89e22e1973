package dev.patchwright.engine.locate;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.patchwright.engine.locate.Place.Spelling;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The dates that a page mentions, by day. */
final class DateIndex {
  /** Longer strings in attributes and JSON are prose, whose dates the page's text has as well. */
  private static final int LONGEST_STRING = 200;

  private record Dated(Dates.Mention mention, Place place) {}

  private final ListMultimap<LocalDate, Dated> byDay = ArrayListMultimap.create();

  DateIndex(Outline outline, List<Slot> strings, Instant fetchedAt) {
    addText(outline, fetchedAt);
    Map<String, List<Dates.Mention>> read = new HashMap<>();
    for (Slot slot : strings) {
      if (slot.text().length() <= LONGEST_STRING
          && !Slots.isStyling(slot)
          && Texts.hasDigit(slot.text())) {
        for (Dates.Mention mention :
            read.computeIfAbsent(slot.text(), text -> Dates.mentions(text, fetchedAt))) {
          add(mention, new Place(slot, mention.start(), mention.end(), Spelling.DATE));
        }
      }
    }
  }

  List<Place> find(Dates.Mention wanted) {
    return wanted.days().stream()
        .flatMap(day -> byDay.get(day).stream())
        .filter(dated -> dated.mention().agreesWith(wanted))
        .map(Dated::place)
        .toList();
  }

  /**
   * A date may be split over elements, and must not run into the next cell: so nodes get spaces.
   */
  private void addText(Outline outline, Instant fetchedAt) {
    String text = outline.text();
    StringBuilder spaced = new StringBuilder();
    int[] origin = new int[text.length() + outline.seams().cardinality()];
    outline
        .pieces()
        .forEach(piece -> {
          if (piece.start() > 0
              && Character.isLetterOrDigit(text.charAt(piece.start() - 1))
              && Character.isLetterOrDigit(text.charAt(piece.start()))) {
            spaced.append(' ');
          }
          for (int i = piece.start(), at = spaced.length(); i < piece.end(); i++) {
            origin[at++] = i;
          }
          spaced.append(text, piece.start(), piece.end());
        });
    for (Dates.Mention mention : Dates.mentions(spaced.toString(), fetchedAt)) {
      add(
          mention,
          outline.place(origin[mention.start()], origin[mention.end() - 1] + 1, Spelling.DATE));
    }
  }

  private void add(Dates.Mention mention, Place place) {
    mention.days().forEach(day -> byDay.put(day, new Dated(mention, place)));
  }
}
