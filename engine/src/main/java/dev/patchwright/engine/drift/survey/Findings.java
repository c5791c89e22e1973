package dev.patchwright.engine.drift.survey;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The wording of findings. */
public final class Findings {
  private static final int LONGEST_QUOTE = 80;

  private Findings() {}

  public static Finding of(
      Finding.Kind kind,
      @Nullable String field,
      String expected,
      String found,
      @Nullable String example) {
    return new Finding(kind, field, expected, found, example, null);
  }

  public static String quote(String value) {
    return value.isEmpty()
        ? "nothing"
        : "“" + Ascii.truncate(value.replace("\n", " | "), LONGEST_QUOTE, "…") + "”";
  }

  public static String quote(Row row) {
    return quote(
        row.fields().values().stream()
            .map(Value::plain)
            .filter(value -> !value.isEmpty())
            .collect(joining(" | ")));
  }

  public static String instead(String found, String expected) {
    return quote(found) + " instead of " + quote(expected);
  }

  public static String rows(long count) {
    return count + (count == 1 ? " row" : " rows");
  }

  public static Optional<Finding> one(
      Finding.Kind kind,
      @Nullable String field,
      String expected,
      String found,
      @Nullable String example) {
    return Optional.of(of(kind, field, expected, found, example));
  }

  public static Optional<Finding> shape(String field, String expected, String found, String value) {
    return one(Finding.Kind.SHAPE_CHANGED, field, expected, found, quote(value));
  }
}
