package dev.patchwright.core.records;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a field of a record holds. */
public sealed interface Value {

  record Text(@JsonValue String text) implements Value {}

  record Num(@JsonValue BigDecimal number) implements Value {
    public Num {
      // Written out in full, 1e999999999 would fill the heap.
      if (Math.abs((long) number.scale()) > 1_000) {
        throw new IllegalArgumentException("the number is beyond the range of JavaScript");
      }
      // JavaScript has one number type: 1.50 and 1.5 are equal, and 100 is not written 1E+2.
      BigDecimal shortest = number.stripTrailingZeros();
      number = shortest.scale() < 0 ? shortest.setScale(0) : shortest;
    }
  }

  record Bool(@JsonValue boolean truth) implements Value {}

  record Null() implements Value {
    @JsonValue
    @Nullable Object json() {
      return null;
    }
  }

  record Items(@JsonValue List<Value> items) implements Value {
    public Items {
      items = List.copyOf(items);
    }
  }

  static Value of(@Nullable String text) {
    return text == null ? new Null() : new Text(text);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Value fromJson(JsonNode json) {
    return switch (json.getNodeType()) {
      case STRING -> new Text(json.textValue());
      case NUMBER -> new Num(json.decimalValue());
      case BOOLEAN -> new Bool(json.booleanValue());
      case NULL, MISSING -> new Null();
      case ARRAY -> new Items(json.valueStream().map(Value::fromJson).toList());
      default ->
          throw new IllegalArgumentException(
              "a value is a string, number, boolean, null or an array of those, not an object");
    };
  }

  /**
   * The value as records are compared: each run of white space is one space, and blank items are
   * dropped.
   */
  default List<String> plainItems() {
    if (this instanceof Items(List<Value> items)) {
      return items.stream().flatMap(item -> item.plainItems().stream()).toList();
    }
    String plain = plain();
    return plain.isEmpty() ? List.of() : List.of(plain);
  }

  /**
   * {@link #plainItems} as one text, with an item on each line. Empty where the value is absent.
   */
  default String plain() {
    return switch (this) {
      case Text(String text) ->
          isCollapsed(text) ? text : CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
      case Num(BigDecimal number) -> number.toPlainString();
      case Bool(boolean truth) -> String.valueOf(truth);
      case Null _ -> "";
      case Items _ -> String.join("\n", plainItems());
    };
  }

  /** Null, a blank text and an empty list all mean that the page did not say. */
  default boolean absent() {
    return this instanceof Text(String text)
        ? CharMatcher.whitespace().matchesAllOf(text)
        : plain().isEmpty();
  }

  /** Nearly every text is, and the engine asks for each of them many times. */
  private static boolean isCollapsed(String text) {
    char last = ' ';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ' ' ? last == ' ' : (c < ' ' || c > '~') && CharMatcher.whitespace().matches(c)) {
        return false;
      }
      last = c;
    }
    return last != ' ';
  }
}
