package dev.patchwright.engine.induce.convert;

import com.google.common.base.Strings;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The names of the months, each cut to the shortest beginning that tells it from the others. */
final class Months {
  private static final int SHORTEST = 3;

  /** English comes first. */
  static final List<List<String>> LANGUAGES =
      Stream.of("en de fr es it pt nl sv da nb fi pl cs ro hu tr id ru uk el".split(" ", -1))
          .map(language -> beginnings(Locale.forLanguageTag(language)))
          .distinct()
          .toList();

  private Months() {}

  private static List<String> beginnings(Locale locale) {
    List<String> names =
        Stream.of(Month.values())
            .map(month -> month.getDisplayName(TextStyle.FULL, locale).toLowerCase(Locale.ROOT))
            .toList();
    return names.stream().map(name -> beginning(name, names)).toList();
  }

  private static String beginning(String name, List<String> names) {
    int shared =
        names.stream()
            .filter(other -> !other.equals(name))
            .mapToInt(other -> Strings.commonPrefix(name, other).length())
            .max()
            .orElse(0);
    return name.substring(0, Math.min(name.length(), Math.max(SHORTEST, shared + 1)));
  }
}
