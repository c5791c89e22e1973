package dev.patchwright.engine.locate;

import com.google.common.collect.Maps;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    /** Such as "14.04.": the date nearest to the fetch. */
    DAY_MONTH,
    /** The first day of a range such as "14–30 April 2027". The mention is the whole range. */
    RANGE_START,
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
      LocalDate inUtc = instant().map(at -> LocalDate.ofInstant(at, ZoneOffset.UTC)).orElse(date);
      return inUtc.equals(date) ? List.of(date) : List.of(date, inUtc);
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
          "(?<![\\d/.])(\\d{1,2})(?:([-/.])|\\. | / (?=\\d\\d? / \\d{4}))(\\d{1,2})(?:\\2|\\. | / (?=\\d{4}))"
              + "((?:1[6-9]|2[01])\\d\\d|\\d\\d(?!:\\d))(?![\\d/]|\\.\\d)");
  private static final Pattern NO_YEAR =
      Pattern.compile("(?<![\\d.])(\\d\\d)\\.(\\d\\d)\\.(?!\\d| \\d\\d(?!:))");
  private static final Pattern RANGE_START =
      Pattern.compile("(?<![\\d:./-])(\\d{1,2})(?:st|nd|rd|th|er|\\.)?(?: ?[–—] ?|-| - )(?=\\d)");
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

  private static final Pattern EPOCH = Pattern.compile("1\\d{9}(?:\\d{3})?");

  private static final Set<Form> PARTIAL =
      EnumSet.of(Form.NAMED_WITHOUT_YEAR, Form.DAY_MONTH, Form.RANGE_START);

  private final String text;
  private final Instant fetchedAt;
  private final List<Mention> found = new ArrayList<>();

  /** The patterns are slow, so each is tried only where a run of digits has the length for it. */
  private final List<Integer> years = new ArrayList<>();

  private final List<Integer> days = new ArrayList<>();

  private Dates(String text, Instant fetchedAt) {
    this.text = text;
    this.fetchedAt = fetchedAt;
    for (int at = 0, start = 0; at <= text.length(); at++) {
      if (at == text.length() || !Texts.isDigit(text.charAt(at))) {
        if (at - start == 4) {
          years.add(start);
        } else if (at - start == 1 || at - start == 2) {
          days.add(start);
        }
        start = at + 1;
      }
    }
  }

  /** The text's white space must be collapsed. */
  public static List<Mention> mentions(String text, Instant fetchedAt) {
    List<Mention> found = new Dates(text, fetchedAt).read();
    found.addAll(RelativeDates.mentions(text, fetchedAt));
    return found;
  }

  /**
   * What a text can mean that is one date with its year, beside at most a weekday or a time zone.
   */
  public static List<Mention> readings(String text, Instant fetchedAt) {
    if (text.length() < 6 || text.length() > 60 || !Texts.hasDigit(text)) {
      return List.of();
    }
    return new Dates(text, fetchedAt)
        .read().stream()
            .filter(mention -> !PARTIAL.contains(mention.form()))
            .filter(mention ->
                isAside(text.substring(0, mention.start()))
                    && isAside(text.substring(mention.end())))
            .toList();
  }

  private static boolean isAside(String text) {
    return Texts.words(text).size() <= 1 && !Texts.hasDigit(text);
  }

  private List<Mention> read() {
    readDigits();
    if (!days.isEmpty()) {
      readNames();
      readRanges();
    }
    return found;
  }

  /** The matches that start at one of the positions and do not overlap. */
  private List<MatchResult> matches(Pattern pattern, List<Integer> starts) {
    if (starts.isEmpty()) {
      return List.of();
    }
    List<MatchResult> matches = new ArrayList<>();
    Matcher matcher = pattern.matcher(text).useTransparentBounds(true);
    for (int start : starts) {
      if ((matches.isEmpty() || start >= matches.getLast().end())
          && matcher.region(start, text.length()).lookingAt()) {
        matches.add(matcher.toMatchResult());
      }
    }
    return List.copyOf(matches);
  }

  private void readDigits() {
    for (MatchResult m : matches(YEAR_FIRST, years)) {
      add(
          m,
          Form.YEAR_MONTH_DAY,
          Integer.parseInt(m.group("year")),
          Integer.parseInt(m.group("month")),
          Integer.parseInt(m.group("day")));
    }
    for (MatchResult m : matches(YEAR_LAST, days)) {
      int first = Integer.parseInt(m.group(1));
      int second = Integer.parseInt(m.group(3));
      add(m, Form.DAY_MONTH_YEAR, fullYear(m.group(4)), second, first);
      add(m, Form.MONTH_DAY_YEAR, fullYear(m.group(4)), first, second);
    }
    for (MatchResult m : matches(NO_YEAR, days)) {
      int month = Integer.parseInt(m.group(2));
      add(m, Form.DAY_MONTH, nearestYear(month), month, Integer.parseInt(m.group(1)));
    }
    if (text.startsWith("1") && EPOCH.matcher(text).matches()) {
      OffsetDateTime at =
          Instant.ofEpochSecond(Long.parseLong(text.substring(0, 10))).atOffset(ZoneOffset.UTC);
      found.add(
          new Mention(
              0, text.length(), Form.EPOCH, at.toLocalDate(), at.toLocalTime(), ZoneOffset.UTC));
    }
  }

  private void readNames() {
    Matcher dayFirst = DAY_FIRST.matcher(text);
    Matcher nameFirst = NAME_FIRST.matcher(text);
    for (int day : days) {
      readName(dayFirst, day, true);
      int letters = day;
      while (letters > 0 && day - letters < 2 && " ./-".indexOf(text.charAt(letters - 1)) >= 0) {
        letters--;
      }
      while (letters > 0 && day - letters < 16 && Character.isLetter(text.charAt(letters - 1))) {
        letters--;
      }
      readName(nameFirst, letters, false);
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
          year == null ? nearestYear(month.getValue()) : fullYear(year),
          month.getValue(),
          Integer.parseInt(m.group("day")));
    }
  }

  private void readRanges() {
    Map<Integer, MatchResult> byEnd =
        Maps.uniqueIndex(
            matches(RANGE_START, found.isEmpty() ? List.of() : days), MatchResult::end);
    for (Mention last : List.copyOf(found)) {
      MatchResult range = last.form() == Form.MONTH_DAY_YEAR ? null : byEnd.get(last.start());
      int day = range == null ? 0 : Integer.parseInt(range.group(1));
      if (range != null
          && day > 0
          && day < last.date().getDayOfMonth()
          && last.form() != Form.YEAR_MONTH_DAY) {
        found.add(
            new Mention(
                range.start(),
                last.end(),
                Form.RANGE_START,
                last.date().withDayOfMonth(day),
                null,
                null));
      }
    }
  }

  private int fullYear(String digits) {
    int year = Integer.parseInt(digits);
    return year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
  }

  private int nearestYear(int month) {
    LocalDate today = LocalDate.ofInstant(fetchedAt, ZoneOffset.UTC);
    int ahead = month - today.getMonthValue();
    return today.getYear() + (ahead > 5 ? -1 : ahead < -6 ? 1 : 0);
  }

  private void add(MatchResult match, Form form, int year, int month, int day) {
    if (month < 1 || month > 12 || !YearMonth.of(year, month).isValidDay(day)) {
      return;
    }
    LocalDate date = LocalDate.of(year, month, day);
    found.add(
        TimesOfDay.extend(new Mention(match.start(), match.end(), form, date, null, null), text));
  }
}
