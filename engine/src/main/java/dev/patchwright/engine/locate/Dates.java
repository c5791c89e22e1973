package dev.patchwright.engine.locate;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the dates in a text, under each reading that fits. */
public final class Dates {
  public enum Form {
    YEAR_MONTH_DAY,
    DAY_MONTH_YEAR,
    MONTH_DAY_YEAR,
    /** With the month's name, before or after the day. */
    NAMED,
    /** With the month's name and no year: the date nearest to the fetch. */
    NAMED_WITHOUT_YEAR,
    /** Such as "3 days ago", counted from the fetch. */
    RELATIVE,
    /** Seconds or milliseconds since 1970. */
    EPOCH
  }

  /**
   * One reading of the characters from {@code start} to {@code end}. An "03/04/2026" has two.
   *
   * @param date the day as it is written, whatever the offset
   */
  public record Mention(
      int start,
      int end,
      Form form,
      LocalDate date,
      @Nullable LocalTime time,
      @Nullable ZoneOffset offset) {
    public Optional<Instant> instant() {
      return time == null || offset == null
          ? Optional.empty()
          : Optional.of(date.atTime(time).toInstant(offset));
    }

    /** The day as written and, where that differs, the day in UTC. */
    public List<LocalDate> days() {
      return Stream.concat(
              Stream.of(date),
              instant().map(at -> LocalDate.ofInstant(at, ZoneOffset.UTC)).stream())
          .distinct()
          .toList();
    }

    /** Whether both can mean the same moment, as far as the less exact of them says. */
    public boolean agreesWith(Mention other) {
      if (instant().isPresent() && other.instant().isPresent()) {
        return Duration.between(instant().get(), other.instant().get()).abs().toMinutes() == 0;
      }
      // Time zones lie whole quarters of an hour apart.
      boolean timesFit =
          time == null
              || other.time == null
              || (time.getMinute() - other.time.getMinute()) % 15 == 0;
      return timesFit && !Collections.disjoint(days(), other.days());
    }
  }

  private static final String DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th|er|º|°)?";
  private static final String NAME = "(?<name>\\p{L}{3,12})\\.?";
  private static final String YEAR = "(?<year>(?:1[6-9]|2[01])\\d\\d)(?!\\d)";
  private static final Pattern YEAR_FIRST =
      Pattern.compile(
          "(?<!\\d)"
              + YEAR
              + " ?[-/.年년] ?(?<month>\\d{1,2}) ?[-/.月월] ?(?<day>\\d{1,2})(?!\\d)[日일]?");
  private static final Pattern YEAR_LAST =
      Pattern.compile(
          "(?<![\\d/.])(\\d{1,2})(?:([-/.])|\\. )(\\d{1,2})(?:\\2|\\. )((?:1[6-9]|2[01])\\d\\d|\\d\\d)(?![\\d/]|\\.\\d)");
  private static final Pattern DAY_FIRST =
      Pattern.compile(
          "(?<!\\d)"
              + DAY
              + "\\.?[ /-]?(?:de |of )?"
              + NAME
              + "(?!\\p{L})(?: ?,?[ /-]?(?:del? )?"
              + YEAR
              + "|[-/](?<short>\\d\\d)(?!\\d))?");
  private static final Pattern NAME_FIRST =
      Pattern.compile(
          "(?<!\\p{L})" + NAME + "[ /-]?" + DAY + "(?![\\d:])(?: ?[,.]?[ /-]?" + YEAR + ")?");
  private static final Pattern TIME =
      Pattern.compile(
          "(?:T|,? (?:\\p{L}{1,3}\\.? |[-–|·] )?)(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:\\.\\d{1,9})?)?(?: ?([apAP])\\.?[mM]\\b\\.?)?(?: ?(Z\\b|UTC\\b|GMT\\b(?![+-])|(?:GMT)?[+-]\\d\\d:?\\d\\d))?");
  private static final Pattern DAY_DIGITS = Pattern.compile("\\d++");
  private static final Pattern EPOCH = Pattern.compile("1\\d{9}(?:\\d{3})?");

  private final String text;
  private final Instant fetchedAt;
  private final List<Mention> found = new ArrayList<>();

  private Dates(String text, Instant fetchedAt) {
    this.text = text;
    this.fetchedAt = fetchedAt;
  }

  /** The text's white space must be collapsed. */
  public static List<Mention> mentions(String text, Instant fetchedAt) {
    Dates dates = new Dates(text, fetchedAt);
    if (CharMatcher.inRange('0', '9').matchesAnyOf(text)) {
      dates.readDigits();
      dates.readNames();
    }
    dates.found.addAll(RelativeDates.mentions(text, fetchedAt));
    return dates.found;
  }

  /**
   * What a text can mean that is one date with its year, beside at most a weekday or a time zone.
   */
  public static List<Mention> readings(String text, Instant fetchedAt) {
    if (text.length() < 6 || text.length() > 60) {
      return List.of();
    }
    return mentions(text, fetchedAt).stream()
        .filter(
            mention -> mention.form() != Form.RELATIVE && mention.form() != Form.NAMED_WITHOUT_YEAR)
        .filter(
            mention ->
                isAside(text.substring(0, mention.start()))
                    && isAside(text.substring(mention.end())))
        .toList();
  }

  private static boolean isAside(String text) {
    return Texts.words(text).size() <= 1 && CharMatcher.inRange('0', '9').matchesNoneOf(text);
  }

  private void readDigits() {
    for (Matcher m = YEAR_FIRST.matcher(text); m.find(); ) {
      add(
          m,
          Form.YEAR_MONTH_DAY,
          Integer.parseInt(m.group("year")),
          Integer.parseInt(m.group("month")),
          Integer.parseInt(m.group("day")));
    }
    for (Matcher m = YEAR_LAST.matcher(text); m.find(); ) {
      int first = Integer.parseInt(m.group(1));
      int second = Integer.parseInt(m.group(3));
      add(m, Form.DAY_MONTH_YEAR, fullYear(m.group(4)), second, first);
      add(m, Form.MONTH_DAY_YEAR, fullYear(m.group(4)), first, second);
    }
    if (EPOCH.matcher(text).matches()) {
      OffsetDateTime at =
          Instant.ofEpochSecond(Long.parseLong(text.substring(0, 10))).atOffset(ZoneOffset.UTC);
      found.add(
          new Mention(
              0, text.length(), Form.EPOCH, at.toLocalDate(), at.toLocalTime(), ZoneOffset.UTC));
    }
  }

  private void readNames() {
    // A month's name stands within a few characters of a digit, so the rest of the text is skipped.
    for (Matcher day = DAY_DIGITS.matcher(text); day.find(); ) {
      readName(DAY_FIRST.matcher(text), day.start(), true);
      int letters = day.start();
      while (letters > 0
          && day.start() - letters < 2
          && " ./-".indexOf(text.charAt(letters - 1)) >= 0) {
        letters--;
      }
      while (letters > 0
          && day.start() - letters < 16
          && Character.isLetter(text.charAt(letters - 1))) {
        letters--;
      }
      readName(NAME_FIRST.matcher(text), letters, false);
    }
    // In "3 March 5, 2026" the 3 is something else.
    BitSet dated = new BitSet();
    found.stream().filter(m -> m.form() == Form.NAMED).forEach(m -> dated.set(m.start(), m.end()));
    found.removeIf(
        m -> m.form() == Form.NAMED_WITHOUT_YEAR && !dated.get(m.start(), m.end()).isEmpty());
  }

  private void readName(Matcher m, int start, boolean dayFirst) {
    if (!m.region(start, text.length()).useTransparentBounds(true).lookingAt()) {
      return;
    }
    String year = m.group("year") == null && dayFirst ? m.group("short") : m.group("year");
    for (Month month : MonthNames.months(m.group("name"))) {
      add(
          m,
          year == null ? Form.NAMED_WITHOUT_YEAR : Form.NAMED,
          year == null ? nearestYear(month) : fullYear(year),
          month.getValue(),
          Integer.parseInt(m.group("day")));
    }
  }

  private int fullYear(String digits) {
    int year = Integer.parseInt(digits);
    return year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
  }

  private int nearestYear(Month month) {
    LocalDate today = LocalDate.ofInstant(fetchedAt, ZoneOffset.UTC);
    int ahead = month.getValue() - today.getMonthValue();
    return today.getYear() + (ahead > 5 ? -1 : ahead < -6 ? 1 : 0);
  }

  private void add(Matcher match, Form form, int year, int month, int day) {
    if (month < 1 || month > 12 || !YearMonth.of(year, month).isValidDay(day)) {
      return;
    }
    LocalDate date = LocalDate.of(year, month, day);
    Matcher clock = TIME.matcher(text).region(match.end(), text.length());
    Optional<Mention> timed =
        clock.lookingAt() ? withTime(match.start(), form, date, clock) : Optional.empty();
    found.add(
        timed.orElseGet(() -> new Mention(match.start(), match.end(), form, date, null, null)));
  }

  private static Optional<Mention> withTime(int start, Form form, LocalDate date, Matcher clock) {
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
      return Optional.of(new Mention(start, clock.end(), form, date, time, offset));
    } catch (DateTimeException notATime) {
      return Optional.empty();
    }
  }
}
