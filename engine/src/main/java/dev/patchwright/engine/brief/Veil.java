package dev.patchwright.engine.brief;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.patchwright.core.records.Row;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps the withheld records' values out of text. */
public final class Veil {
  private static final String BLANK = "[withheld]";
  private static final int SHORTEST_STUMP = 6;

  private final List<String> secrets;
  private final Pattern any;

  public Veil(Collection<String> secrets) {
    this.secrets =
        secrets.stream()
            .distinct()
            .sorted(
                comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()))
            .toList();
    this.any =
        secrets.isEmpty()
            ? Pattern.compile("(?!)")
            : Pattern.compile(
                this.secrets.stream().map(Veil::asWords).collect(joining("|")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  /** Matches the value, but not inside a longer word or number: 100 is not in 1000. */
  static String asWords(String value) {
    return (value.matches("(?s)\\w.*") ? "(?<![A-Za-z0-9])" : "")
        + Pattern.quote(value)
        + (value.matches("(?s).*\\w") ? "(?![A-Za-z0-9])" : "");
  }

  public List<String> secrets() {
    return secrets;
  }

  /** Blanks each value, and each that a message has cut short with an ellipsis. */
  public String redact(String text) {
    List<String> parts = Splitter.on('…').splitToList(any.matcher(text).replaceAll(BLANK));
    return parts.subList(0, parts.size() - 1).stream()
            .map(part -> withoutStump(part) + "…")
            .collect(joining())
        + parts.getLast();
  }

  private String withoutStump(String part) {
    for (String secret : secrets) {
      for (int length = Math.min(part.length(), secret.length() - 1);
          length >= SHORTEST_STUMP;
          length--) {
        if (part.regionMatches(true, part.length() - length, secret, 0, length)) {
          return part.substring(0, part.length() - length) + BLANK;
        }
      }
    }
    return part;
  }

  /** Stricter than {@link #redact}, since a broken parser runs values together. */
  public boolean touches(Row row) {
    return row.fields().values().stream()
        .map(value -> value.plain().toLowerCase(Locale.ROOT))
        .anyMatch(text ->
            secrets.stream().anyMatch(secret -> text.contains(secret.toLowerCase(Locale.ROOT))));
  }
}
