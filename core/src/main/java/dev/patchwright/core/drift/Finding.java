package dev.patchwright.core.drift;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * One sign of drift, in words that a person can read.
 *
 * @param field null where the finding is about whole rows
 * @param deadSelector the selector that matched on the baseline page and no longer does
 */
public record Finding(
    Kind kind,
    @Nullable String field,
    String expected,
    String found,
    @Nullable String example,
    @Nullable String deadSelector) {
  public enum Kind {
    PARSER_FAILED,
    ROWS_LOST,
    ROWS_GAINED,
    VALUE_MISSED,
    FIELD_EMPTIED,
    SHAPE_CHANGED,
    WITNESSES_DISAGREE
  }

  public String sentence() {
    return "%s: expected %s, but %s.".formatted(requireNonNullElse(field, "Rows"), expected, found)
        + (example == null ? "" : " For example: %s.".formatted(example))
        + (deadSelector == null
            ? ""
            : " The selector %s no longer matches.".formatted(deadSelector));
  }
}
