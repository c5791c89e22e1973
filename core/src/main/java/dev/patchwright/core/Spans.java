package dev.patchwright.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people type and read them: 90s, 15m, 12h, 7d. */
public final class Spans {
  private static final Pattern SPAN = Pattern.compile("(\\d{1,6})\\s*([smhd])");
  private static final ImmutableMap<String, ChronoUnit> UNITS =
      ImmutableMap.of(
          "d",
          ChronoUnit.DAYS,
          "h",
          ChronoUnit.HOURS,
          "m",
          ChronoUnit.MINUTES,
          "s",
          ChronoUnit.SECONDS);

  private Spans() {}

  public static Duration parse(String text) {
    Matcher span = SPAN.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!span.matches() || Long.parseLong(span.group(1)) == 0) {
      throw Refusal.badInput(
          "\"%s\" is not a length of time. Write it like 30s, 15m, 12h or 7d.".formatted(text));
    }
    ChronoUnit unit = requireNonNull(UNITS.get(span.group(2)));
    return Duration.of(Long.parseLong(span.group(1)), unit);
  }

  /** In the largest unit that loses nothing. */
  public static String exact(Duration span) {
    return inFirstUnit(span, seconds -> span.toSeconds() % seconds == 0);
  }

  /** In the largest unit that fits at least once. */
  public static String rough(Duration span) {
    return inFirstUnit(span, seconds -> span.toSeconds() >= seconds);
  }

  private static String inFirstUnit(Duration span, LongPredicate suits) {
    Map.Entry<String, ChronoUnit> unit =
        UNITS.entrySet().stream()
            .filter(entry -> suits.test(entry.getValue().getDuration().toSeconds()))
            .findFirst()
            .orElse(Map.entry("s", ChronoUnit.SECONDS));
    return span.dividedBy(unit.getValue().getDuration()) + unit.getKey();
  }
}
