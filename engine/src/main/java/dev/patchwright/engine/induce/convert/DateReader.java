package dev.patchwright.engine.induce.convert;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;

/**
 * The first date in a text, as {@code yyyy-mm-dd}.
 *
 * @param pattern has groups named day, month and, where it is written, year
 * @param months how their names begin; empty where the month is a number
 */
public record DateReader(Regex pattern, List<String> months, Year year, double cost)
    implements Conversion {
  /** Where the year comes from. */
  public enum Year {
    WRITTEN,
    /** The one that puts the date nearest to the fetch. */
    NEAREST,
    /** The last one that puts the date before the fetch, or in its month. */
    PAST
  }

  private static final String DAY = "(?<day>\\d\\d?)";
  private static final String MONTH = "(?<month>\\d\\d?)";
  private static final String NAME = "(?<month>\\p{L}{3,})";
  private static final String YEAR = "(?<year>\\d{4})";
  private static final String ANY_YEAR = "(?<year>\\d{4}|\\d\\d)";

  /** Each spelling, with English for the names of the months. */
  public static final List<DateReader> SPELLINGS = spellings();

  private static List<DateReader> spellings() {
    List<DateReader> all = new ArrayList<>();
    for (String mark : List.of("-", "\\/", "\\. ?")) {
      boolean dotted = mark.contains(".");
      all.add(numeric(YEAR + mark + MONTH + mark + DAY, 0.3));
      all.add(numeric("\\b" + MONTH + mark + DAY + mark + ANY_YEAR, dotted ? 0.7 : 0.6));
      all.add(numeric("\\b" + DAY + mark + MONTH + mark + ANY_YEAR, dotted ? 0.6 : 0.7));
    }
    String spaced = " [\\/-] ";
    all.add(numeric("\\b" + MONTH + spaced + DAY + spaced + YEAR, 0.8));
    all.add(numeric("\\b" + DAY + spaced + MONTH + spaced + YEAR, 0.9));
    all.add(numeric(YEAR + "[年년] ?" + MONTH + "[月월] ?" + DAY, 0.6));
    all.add(numeric("(?<year>(?:19|20)\\d\\d)(?<month>[01]\\d)(?<day>[0-3]\\d)", 3));
    String monthFirst = NAME + "\\.?[ -]" + DAY;
    String dayFirst = "\\b" + DAY + "\\D{0,2}?[ -](?:of |de )?" + NAME;
    all.add(named(monthFirst + "\\D{1,4}" + YEAR, Year.WRITTEN, 0.6));
    all.add(named(dayFirst + "\\D{1,5}" + ANY_YEAR, Year.WRITTEN, 0.6));
    all.add(named(YEAR + "\\.?[ -]" + monthFirst, Year.WRITTEN, 0.8));
    all.add(named(DAY + "[\\/.]" + NAME + "[\\/.]" + ANY_YEAR, Year.WRITTEN, 0.9));
    // The first day of a range, whose month or year may be written only at its end.
    all.add(named(monthFirst + "\\b.{0,20}?" + YEAR, Year.WRITTEN, 1.2));
    all.add(named("\\b" + DAY + "\\b\\P{L}{1,8}" + NAME + ".{1,20}?" + YEAR, Year.WRITTEN, 1.2));
    for (String yearless :
        List.of(DAY + "\\. ?" + MONTH + "\\.", MONTH + "\\/" + DAY, DAY + "\\/" + MONTH)) {
      Regex alone = new Regex("\\b" + yearless + "(?![\\d\\/])");
      all.add(new DateReader(alone, List.of(), Year.NEAREST, 4.2));
      all.add(new DateReader(alone, List.of(), Year.PAST, 4.3));
    }
    for (String yearless : List.of(monthFirst + "(?!\\d)", dayFirst)) {
      all.add(named(yearless, Year.NEAREST, 4));
      all.add(named(yearless, Year.PAST, 4.1));
    }
    return List.copyOf(all);
  }

  private static DateReader numeric(String regex, double cost) {
    return new DateReader(new Regex(regex), List.of(), Year.WRITTEN, cost);
  }

  private static DateReader named(String regex, Year year, double cost) {
    return new DateReader(new Regex(regex), Months.LANGUAGES.getFirst(), year, cost);
  }

  /** This spelling in each language. */
  public List<DateReader> translations() {
    if (months.isEmpty()) {
      return List.of(this);
    }
    return Months.LANGUAGES.stream()
        .map(
            names -> names.equals(months) ? this : new DateReader(pattern, names, year, cost + 0.1))
        .toList();
  }

  @Override
  public String apply(String text, Page page) {
    Matcher match = pattern.matcher(text);
    return match.find() ? read(match, page) : "";
  }

  String read(Matcher match, Page page) {
    int month = month(match.group("month").toLowerCase(Locale.ROOT));
    if (month == 0) {
      return "";
    }
    return yearOf(match, month, page)
        + "-"
        + twoDigits(String.valueOf(month))
        + "-"
        + twoDigits(match.group("day"));
  }

  private static String twoDigits(String number) {
    return Strings.padStart(number, 2, '0');
  }

  private int month(String written) {
    return months.isEmpty()
        ? Integer.parseInt(written)
        : Iterables.indexOf(months, written::startsWith) + 1;
  }

  private String yearOf(Matcher match, int month, Page page) {
    if (year == Year.WRITTEN) {
      String written = match.group("year");
      return written.length() == 2 ? "20" + written : written;
    }
    LocalDate today = LocalDate.ofInstant(page.fetchedAt(), ZoneOffset.UTC);
    int ahead = month - today.getMonthValue();
    long years = year == Year.PAST ? (ahead > 0 ? 1 : 0) : Math.round(ahead / 12.0);
    return String.valueOf(today.getYear() - years);
  }

  @Override
  public String js(String text, Script script) {
    boolean written = year == Year.WRITTEN;
    List<String> lines = new ArrayList<>();
    lines.add("const pattern = %s;".formatted(pattern.js()));
    lines.add(
        "const { %smonth, day } = value.match(pattern)?.groups ?? {};"
            .formatted(written ? "year, " : ""));
    String month = "month";
    if (months.isEmpty()) {
      lines.add("if (!day) return '';");
      if (!written) {
        lines.add("const index = month - 1;");
      }
    } else {
      lines.add("const names = %s.split(' ');".formatted(Js.string(String.join(" ", months))));
      lines.add("const index = names.findIndex((name) => month?.toLowerCase().startsWith(name));");
      lines.add("if (index < 0) return '';");
      month = "String(index + 1)";
    }
    if (!written) {
      lines.add("const today = new Date(page.fetchedAt);");
      lines.add(
          year == Year.PAST
              ? "const year = today.getUTCFullYear() - (index > today.getUTCMonth() ? 1 : 0);"
              : "const year = today.getUTCFullYear() - Math.round((index - today.getUTCMonth()) / 12);");
    }
    String fullYear = pattern.source().contains(ANY_YEAR) ? "year.padStart(4, '20')" : "year";
    lines.add(
        "return `${%s}-${%s.padStart(2, '0')}-${day.padStart(2, '0')}`;"
            .formatted(fullYear, month));
    String source =
        "function isoDate(value%s) {\n%s}"
            .formatted(written ? "" : ", page", String.join("\n", lines).indent(2));
    Helper helper = Helper.of("isoDate", source);
    return written ? script.call(helper, text) : script.call(helper, text, "page");
  }
}
