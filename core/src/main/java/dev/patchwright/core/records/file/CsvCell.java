package dev.patchwright.core.records.file;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.core.Json;
import dev.patchwright.core.records.Value;
import java.util.Optional;
import java.util.regex.Pattern;

/** A value in a CSV cell, both ways. A list is a JSON array; an empty cell is null. */
final class CsvCell {
  /** What a spreadsheet would run as a formula, or what we would read back as something else. */
  private static final Pattern NEEDS_APOSTROPHE = Pattern.compile("['\\s\\h]*+([=+\\-@]|\\[\")");

  private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

  private CsvCell() {}

  static String write(Value value) {
    return switch (value) {
      case Value.Text(String text) -> escape(text);
      case Value.Items items -> items.absent() ? "" : Json.write(items);
      case Value.Num _, Value.Bool _, Value.Null _ -> value.plain();
    };
  }

  static Value read(String cell) {
    Value text = cell.isEmpty() ? new Value.Null() : new Value.Text(unescape(cell));
    return cell.startsWith("[\"") ? list(cell).orElse(text) : text;
  }

  static Optional<Value> list(String cell) {
    try {
      JsonNode json =
          Json.MAPPER.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(cell);
      return json.isArray() ? Optional.of(Value.fromJson(json)) : Optional.empty();
    } catch (JsonProcessingException | IllegalArgumentException notAList) {
      return Optional.empty();
    }
  }

  static String escape(String text) {
    boolean risky =
        NEEDS_APOSTROPHE.matcher(text).lookingAt() && !NEGATIVE_NUMBER.matcher(text).matches();
    return risky ? "'" + text : text;
  }

  static String unescape(String cell) {
    return cell.startsWith("'") && NEEDS_APOSTROPHE.matcher(cell).lookingAt()
        ? cell.substring(1)
        : cell;
  }
}
