package dev.patchwright.engine.locate;

import dev.patchwright.core.records.Row;
import java.time.Instant;
import java.util.List;

/** What sort of thing a value is. */
public enum ValueKind {
  DATE("a date"),
  NUMBER("a number"),
  LINK("a link"),
  TEXT("text");

  private final String phrase;

  ValueKind(String phrase) {
    this.phrase = phrase;
  }

  public static ValueKind of(String value) {
    if (value.startsWith("http://") || value.startsWith("https://")) {
      return LINK;
    }
    if (value.length() > 60 || !Texts.hasDigit(value)) {
      return TEXT;
    }
    if (Dates.readings(value, Instant.EPOCH).stream()
        .anyMatch(date -> date.form() != Dates.Form.EPOCH)) {
      return DATE;
    }
    return Numbers.readings(value).isEmpty() ? TEXT : NUMBER;
  }

  /** The kind that all of the field's values have; text where they differ. */
  public static ValueKind of(List<Row> rows, String field) {
    List<ValueKind> kinds =
        Row.itemsOf(rows, field).distinct().map(ValueKind::of).distinct().limit(2).toList();
    return kinds.size() == 1 ? kinds.getFirst() : TEXT;
  }

  /** Dates and numbers are spelt in many ways, so their words say little. */
  public boolean respelt() {
    return this == DATE || this == NUMBER;
  }

  /** Whether a parser could read such a value from the slot. */
  public boolean fits(Slot slot, Instant fetchedAt) {
    return switch (this) {
      case DATE -> !Dates.mentions(slot.text(), fetchedAt).isEmpty();
      case NUMBER -> Texts.hasDigit(slot.text());
      case LINK ->
          !slot.text().startsWith("#")
              && !slot.text().startsWith("data:")
              && !slot.text().startsWith("javascript:");
      case TEXT -> true;
    };
  }

  public String phrase() {
    return phrase;
  }
}
