package dev.patchwright.engine.locate;

import static dev.patchwright.engine.locate.Texts.DIGIT;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.patchwright.engine.locate.Place.Spelling;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The numbers that a page mentions, by value. */
final class NumberIndex {
  /** The digits in longer attributes and JSON strings belong to addresses, ids and prose. */
  private static final int LONGEST_STRING = 40;

  private static final Pattern MONEY =
      Pattern.compile("(?i)price|amount|cost|cents|minor|total|fee(?!d)");

  private final ListMultimap<BigDecimal, Place> byNumber = ArrayListMultimap.create();

  NumberIndex(Outline outline, List<Slot> strings) {
    Map<String, List<Numbers.Mention>> read = new HashMap<>();
    outline
        .pieces()
        .forEach(piece -> {
          for (Numbers.Mention mention :
              read.computeIfAbsent(
                  outline.text().substring(piece.start(), piece.end()), Numbers::mentions)) {
            byNumber.put(
                mention.number(),
                outline.place(
                    piece.start() + mention.start(),
                    piece.start() + mention.end(),
                    Spelling.NUMBER));
          }
        });
    for (Slot slot : strings) {
      if (mayBeCents(slot)) {
        byNumber.put(Numbers.fromCents(slot.text()), Place.of(slot, Spelling.CENTS));
      }
      if (slot.text().length() <= LONGEST_STRING && !Slots.isStyling(slot)) {
        for (Numbers.Mention mention : read.computeIfAbsent(slot.text(), Numbers::mentions)) {
          byNumber.put(
              mention.number(), new Place(slot, mention.start(), mention.end(), Spelling.NUMBER));
        }
      }
    }
  }

  List<Place> find(BigDecimal number) {
    return byNumber.get(number);
  }

  private static boolean mayBeCents(Slot slot) {
    if (slot.text().isEmpty() || slot.text().length() > 15 || !DIGIT.matchesAllOf(slot.text())) {
      return false;
    }
    JsonSpot holder = slot instanceof Slot.JsonLeaf leaf ? leaf.spot().parent() : null;
    return MONEY.matcher(Slots.nameOf(slot) + " " + (holder == null ? "" : holder.key())).find();
  }
}
