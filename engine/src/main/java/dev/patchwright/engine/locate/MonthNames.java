package dev.patchwright.engine.locate;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The names of the months in the web's common languages, from the JDK's CLDR data. */
public final class MonthNames {
  private static final List<Locale> LANGUAGES =
      Stream.of(
              "en en-GB de de-AT fr es it pt nl sv da nb fi pl cs sk hu ro tr el ru uk bg hr id ca"
                  .split(" ", -1))
          .map(Locale::forLanguageTag)
          .toList();
  private static final List<TextStyle> STYLES =
      List.of(
          TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE);

  /** A word's meaning in one language, and the names of all twelve months in the same style. */
  public record Meaning(Month month, Locale language, List<String> allTwelve) {}

  private static final Supplier<ListMultimap<String, Meaning>> ENGLISH =
      Suppliers.memoize(() -> load(LANGUAGES.subList(0, 2)));
  private static final Supplier<ListMultimap<String, Meaning>> ALL =
      Suppliers.memoize(() -> load(LANGUAGES));

  private MonthNames() {}

  /** In every language that has the word, English first. Names are in lower case, with no dot. */
  public static List<Meaning> meanings(String word) {
    return ALL.get().get(normal(word));
  }

  /** Loading the other languages takes a moment, which an English name need not wait for. */
  static List<Month> months(String word) {
    List<Meaning> english = ENGLISH.get().get(normal(word));
    return (english.isEmpty() ? meanings(word) : english)
        .stream().map(Meaning::month).distinct().toList();
  }

  private static ListMultimap<String, Meaning> load(List<Locale> languages) {
    Set<Meaning> meanings = new LinkedHashSet<>();
    for (Locale language : languages) {
      for (TextStyle style : STYLES) {
        List<String> names =
            Stream.of(Month.values())
                .map(month -> normal(month.getDisplayName(style, language)))
                .toList();
        Stream.of(Month.values())
            .forEach(month -> meanings.add(new Meaning(month, language, names)));
      }
    }
    return Multimaps.index(
        meanings, meaning -> meaning.allTwelve().get(meaning.month().getValue() - 1));
  }

  private static String normal(String word) {
    return CharMatcher.is('.').trimTrailingFrom(word).toLowerCase(Locale.ROOT);
  }
}
