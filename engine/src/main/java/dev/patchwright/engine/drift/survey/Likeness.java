package dev.patchwright.engine.drift.survey;

import dev.patchwright.engine.locate.Dates;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Set;

/**
 * Tells whether a slot could hold a value of a field, by what the field's values have been like.
 */
public final class Likeness {
  private final Form form;
  private final Set<String> values;
  private final Set<String> stems;
  private final Set<String> patterns;
  private final IntSummaryStatistics lengths;

  public Likeness(Fingerprint field) {
    form = field.usualForm().orElse(Form.TEXT);
    values = new HashSet<>(field.items());
    stems = field.linkStems();
    patterns = field.patterns();
    lengths = field.items().stream().mapToInt(String::length).summaryStatistics();
  }

  public Form form() {
    return form;
  }

  /** Whether it is of the field's kind. */
  public boolean fits(IndexedPage page, Slot slot) {
    String text = slot.text();
    return switch (form) {
      case LINK -> !Slots.linksIn(slot).isEmpty();
      case DATE ->
          text.length() <= 400
              && !Slots.isStyling(slot)
              && !Dates.mentions(text, page.page().fetchedAt()).isEmpty();
      case NUMBER ->
          !(slot instanceof Slot.Attribute)
              && text.length() <= 40
              && !Numbers.mentions(text).isEmpty();
      case TEXT, DEBRIS ->
          !(slot instanceof Slot.Attribute)
              && 1.5 * text.length() >= lengths.getMin()
              && text.length() <= 3L * lengths.getMax();
    };
  }

  /**
   * Whether it is a known value, a link to the same folder, or has a pattern that marks the field.
   */
  public boolean isCloseTo(IndexedPage page, Slot slot) {
    if (form == Form.LINK) {
      return Slots.linksIn(slot).stream()
          .flatMap(link -> page.resolve(link.written()).stream())
          .map(Fingerprint::stem)
          .anyMatch(stems::contains);
    }
    String pattern = Form.pattern(slot.text());
    boolean marked = pattern.contains("9") && pattern.length() > 2 && patterns.contains(pattern);
    return !Slots.isStyling(slot)
        && (marked || (slot.text().length() > 3 && values.contains(slot.text())));
  }
}
