package dev.patchwright.engine.induce.single.subject;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.engine.induce.convert.Cut;
import dev.patchwright.engine.induce.reading.Pick;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.locate.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * A reading, and what it gives on the page.
 *
 * @param slot the name, in lower case, under which the page states it: "og:image", "author" in
 *     JSON-LD or microdata, or a label. Empty for a place with no name.
 * @param cost the reading's risk of being wrong on another page, or of breaking
 * @param trimmed whether it drops words or items that no markup sets apart. It then fits a value
 *     that has grown since as well as one that has not changed.
 */
public record Option(
    Reading reading, List<String> items, String slot, double cost, boolean trimmed) {
  public static final Comparator<Option> BEST_FIRST = comparingDouble(Option::cost);

  public Option {
    items = items.stream().map(Texts::collapse).toList();
    slot = slot.toLowerCase(Locale.ROOT);
  }

  public Option(Reading reading, List<String> items, String slot, double cost) {
    this(
        reading,
        items,
        slot,
        cost,
        reading.chain().has(Cut.class) || reading.source() instanceof Pick);
  }

  public Option plus(double extra) {
    return new Option(reading, items, slot, cost + extra, trimmed);
  }

  public Option asTrimmed() {
    return new Option(reading, items, slot, cost, true);
  }

  /** Another source, built on this reading. */
  public Option through(Source source, List<String> result, double extra) {
    return new Option(Reading.of(source), result, slot, cost + extra);
  }

  public String text() {
    return String.join("\n", items);
  }
}
