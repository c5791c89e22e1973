package dev.patchwright.engine.select;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.patchwright.engine.locate.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells class names and ids that say what a thing is from those that a tool or a style gave. */
public final class ClassNames {
  public static final double MEANINGFUL = 1;
  public static final double GENERATED = 3;

  private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})");
  private static final Pattern STATE =
      Pattern.compile(
          "(?i)(?:.*[-_])?(?:odd|even|first|last|active|current|selected|hover|alt|alternate|processed"
              + "|js|firstchild|lastchild|loaded|lazyloaded|sorting_\\d+|row-?\\d+)|(?:is|has)-.*");
  private static final Pattern STYLE =
      Pattern.compile(
          ".*[:\\[/!].*|-?(?:[mp][trblxyse]?|[wh]|d|col|fs|fw|bg|gap|text|font|flex|grid|items|justify|align"
              + "|border|rounded|shadow|float|pull|leading|tracking|space|span|clr|max|min|overflow|opacity)"
              + "(?:-.*|\\d+)|flex|grid|block|inline|hidden|hide|bold|italic|underline|uppercase|left|right"
              + "|center|clear|clearfix|small|large|container(?:-fluid)?|col|truncate|relative|absolute"
              + "|nowrap|border|rounded|shadow|red|blue|green|gr[ae]y|\\p{L}{1,2}");
  private static final Pattern MADE_BY_TOOL =
      Pattern.compile(
          "(?:css|sc|jsx|svelte|emotion|astro|ng)-.*|_.*|.*(?:\\d\\p{L}|\\d{3}|\\p{L}\\d.*\\d).*");
  private static final Pattern UNSPEAKABLE =
      Pattern.compile(
          "[^aeiouy\\W_]{5}|(?:\\p{Ll}\\p{Lu}\\p{L}?){2}\\p{Lu}|\\p{Ll}\\p{Lu}{2}\\p{Ll}");
  private static final Pattern HASHED_MODULE =
      Pattern.compile(
          "(\\p{L}[\\p{L}_-]{3,}?(?:__|--|_|-))(?=[\\w-]*\\d|.*\\p{Lu}.*\\p{Lu})[\\w-]{5,8}");

  private static final double STATE_COST = 6;
  private static final LoadingCache<String, Double> COSTS =
      Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build(ClassNames::judge);

  private ClassNames() {}

  public static double cost(String name) {
    return COSTS.get(name);
  }

  private static double judge(String name) {
    if (STATE.matcher(name).matches()) {
      return STATE_COST;
    }
    if (STYLE.matcher(name).matches()) {
      return 3.9;
    }
    if (isGenerated(name)) {
      return GENERATED;
    }
    return Texts.hasDigit(name) ? 1.8 : MEANINGFUL;
  }

  /** Such as {@code odd} or {@code active}: true of a row today, and not tomorrow. */
  public static boolean isState(String name) {
    return cost(name) == STATE_COST;
  }

  public static boolean isGenerated(String name) {
    return MADE_BY_TOOL.matcher(name).matches() || UNSPEAKABLE.matcher(name).find();
  }

  /** The part of {@code Card_title__x7Kq2} that the next build keeps. */
  public static Optional<String> stem(String name) {
    Matcher module = HASHED_MODULE.matcher(name);
    return cost(name) == GENERATED && module.matches() && !isGenerated(module.group(1) + "x")
        ? Optional.of(module.group(1))
        : Optional.empty();
  }

  /** The words of {@code closingDate} or {@code closing-date}, in lower case. */
  public static List<String> words(String name) {
    return WORD.matcher(name).results().map(word -> word.group().toLowerCase(Locale.ROOT)).toList();
  }
}
