package dev.patchwright.engine.induce.convert;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.text.ParsePosition;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code yyyy-mm-dd} date in another spelling.
 *
 * @param layout with the letters of {@link DateTimeFormatter}
 */
public record DateStyle(String layout) implements Conversion {
  static final List<DateStyle> STYLES =
      Splitter.on('|')
          .splitToStream(
              "MM/dd/yyyy|dd/MM/yyyy|M/d/yyyy|d/M/yyyy|dd.MM.yyyy|d.M.yyyy|yyyy/MM/dd|yyyyMMdd"
                  + "|dd-MM-yyyy|MM-dd-yyyy|MM/dd/yy|dd/MM/yy|M/d/yy|MMM d, yyyy|MMMM d, yyyy"
                  + "|MMM dd, yyyy|MMMM dd, yyyy|d MMM yyyy|d MMMM yyyy|dd MMM yyyy|dd MMMM yyyy")
          .map(DateStyle::new)
          .toList();

  private static final Map<DateStyle, DateTimeFormatter> FORMATS =
      Maps.toMap(STYLES, style -> DateTimeFormatter.ofPattern(style.layout, Locale.US));
  private static final Pattern LETTERS = Pattern.compile("y+|M+|d+");

  /** The date that a text in this style spells, or the empty text. */
  String toIso(String styled) {
    DateTimeFormatter format = requireNonNull(FORMATS.get(this));
    if (format.parseUnresolved(styled, new ParsePosition(0)) == null) {
      return "";
    }
    try {
      LocalDate date = LocalDate.parse(styled, format);
      return format.format(date).equals(styled) ? date.toString() : "";
    } catch (DateTimeParseException _) {
      return "";
    }
  }

  @Override
  public String apply(String iso, Page page) {
    try {
      return requireNonNull(FORMATS.get(this)).format(LocalDate.parse(iso));
    } catch (DateTimeParseException _) {
      return "";
    }
  }

  @Override
  public String js(String iso, Script script) {
    String template =
        LETTERS
            .matcher(layout)
            .replaceAll(part -> Matcher.quoteReplacement("${" + js(part.group()) + "}"));
    String names =
        """
          const names = ['January', 'February', 'March', 'April', 'May', 'June', 'July', 'August',
            'September', 'October', 'November', 'December'];
        """;
    String source =
        """
        function formatDate(iso) {
        %s  const [year, month, day] = iso.split('-');
          return day ? `%s` : '';
        }
        """
            .formatted(layout.contains("MMM") ? names : "", template);
    return script.call(Helper.of("formatDate", source), iso);
  }

  private static String js(String letters) {
    return switch (letters) {
      case "yyyy" -> "year";
      case "yy" -> "year.slice(2)";
      case "MMMM" -> "names[month - 1]";
      case "MMM" -> "names[month - 1]?.slice(0, 3)";
      case "MM" -> "month";
      case "M" -> "Number(month)";
      case "dd" -> "day";
      default -> "Number(day)";
    };
  }

  @Override
  public double cost() {
    return 2 + 0.01 * STYLES.indexOf(this);
  }
}
