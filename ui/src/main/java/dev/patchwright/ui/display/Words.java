package dev.patchwright.ui.display;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import dev.patchwright.core.records.Value;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** How numbers, times and states are put on a page. */
public final class Words {
  private static final int LONGEST_VALUE = 300;
  private static final DateTimeFormatter MOMENT =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private Words() {}

  public static String number(long count) {
    return String.format(Locale.ENGLISH, "%,d", count);
  }

  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  public static String list(List<?> items) {
    return Joiner.on(", ").join(items);
  }

  public static String moment(Instant at) {
    return MOMENT.format(at);
  }

  public static String span(Duration span) {
    if (span.toSeconds() == 0) {
      return span.toMillis() + " ms";
    }
    if (span.toMinutes() == 0) {
      return String.format(Locale.ENGLISH, "%.1f s", span.toMillis() / 1000.0);
    }
    if (span.toHours() < 2) {
      return span.toMinutes() + " min";
    }
    return span.toDays() < 2 ? span.toHours() + " h" : count(span.toDays(), "day");
  }

  /** "needs_examples" becomes "Needs examples". */
  public static String label(Enum<?> constant) {
    String words = constant.name().replace('_', ' ');
    return words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
  }

  public static String value(Value value) {
    return Ascii.truncate(String.join(" · ", value.plainItems()), LONGEST_VALUE, "…");
  }

  public static String address(String url) {
    return url.replaceFirst("(?i)^https?://(www\\.)?", "").replaceFirst("/$", "");
  }
}
