package dev.patchwright.engine.locate;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.engine.locate.Dates.Mention;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the time and the zone that may follow a date. */
final class TimesOfDay {
  private static final Pattern TIME =
      Pattern.compile(
          "(?:T|,? (?:\\p{L}{1,3}\\.? |[-–|·] )?)(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:\\.\\d{1,9})?)?(?: ?([apAP])\\.?[mM]\\b\\.?)?(?: ?(Z\\b|UTC\\b|GMT\\b(?![+-])|(?:GMT)?[+-]\\d\\d:?\\d\\d))?");

  private TimesOfDay() {}

  static Mention extend(Mention day, String text) {
    Matcher clock = TIME.matcher(text).region(day.end(), text.length());
    return clock.lookingAt() ? withTime(day, clock) : day;
  }

  private static Mention withTime(Mention day, Matcher clock) {
    int hour = Integer.parseInt(clock.group(1));
    if (clock.group(4) != null) {
      hour = hour % 12 + (clock.group(4).equalsIgnoreCase("p") ? 12 : 0);
    }
    try {
      LocalTime time =
          LocalTime.of(
              hour,
              Integer.parseInt(clock.group(2)),
              Integer.parseInt(requireNonNullElse(clock.group(3), "0")));
      ZoneOffset offset =
          clock.group(5) == null
              ? null
              : ZoneId.of(clock.group(5)).getRules().getOffset(Instant.EPOCH);
      return new Mention(day.start(), clock.end(), day.form(), day.date(), time, offset);
    } catch (DateTimeException notATime) {
      return day;
    }
  }
}
