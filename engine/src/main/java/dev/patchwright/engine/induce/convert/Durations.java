package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time: "PT1H30M", "1 hr 30 mins" and 90 are the same. */
public final class Durations {
  private static final String NUMBER = "(\\d+(?:\\.\\d+)?) ?";
  private static final Regex DAYS = new Regex(NUMBER + "(?:D(?![a-z])|days?\\b)");
  private static final Regex HOURS =
      new Regex(NUMBER + "(?:H|h(?:[or]|eu|\\b|\\d)|[Ss]t[du]|or[ae]|uur|tim)");
  private static final Regex MINUTES =
      new Regex("(?:" + NUMBER + "(?:M(?![a-z])|[Mm]in|m\\b)|\\dh ?(\\d\\d)$)");
  private static final Pattern WORDED =
      Pattern.compile("(?:\\d+( ?\\p{L}+\\.?)( ?))??\\d+( ?\\p{L}+\\.?)");

  /** The whole minutes of a duration, in ISO 8601 or in words. */
  public record Minutes() implements Conversion {
    private static final Helper HELPER =
        Helper.of(
            "minutes",
            """
            /** Reads durations such as 'PT1H30M' and '1 hr 30 mins'. */
            function minutes(duration) {
              const count = (unit) => Number(duration.match(unit)?.slice(1).find(Boolean) ?? 0);
              const days = count(%s);
              const hours = count(%s);
              const rest = count(%s);
              return String(Math.round(days * 1440 + hours * 60 + rest) || '');
            }
            """
                .formatted(DAYS.js(), HOURS.js(), MINUTES.js()));

    @Override
    public String apply(String text, Page page) {
      long minutes =
          Math.round(count(DAYS, text) * 1440 + count(HOURS, text) * 60 + count(MINUTES, text));
      return minutes == 0 ? "" : String.valueOf(minutes);
    }

    private static double count(Regex unit, String text) {
      Matcher match = unit.matcher(text);
      return match.find() ? Double.parseDouble(match.group(match.group(1) == null ? 2 : 1)) : 0;
    }

    @Override
    public String js(String text, Script script) {
      return script.call(HELPER, text);
    }

    @Override
    public double cost() {
      // Less than reading the first number, which gives 1 for "1 hr 30 mins".
      return 0.1;
    }
  }

  /**
   * Minutes as the field spells them.
   *
   * @param hours what follows the hours; empty where they are counted among the minutes
   */
  public record Spelling(String prefix, String hours, String minutes) implements Conversion {
    private static final Helper HELPER =
        Helper.of(
            "duration",
            """
            function duration(total, prefix, hourMark, minuteMark) {
              const hours = hourMark ? Math.floor(total / 60) : 0;
              const rest = total - hours * 60;
              const parts = (hours ? hours + hourMark : '') + (rest ? rest + minuteMark : '');
              return parts && prefix + parts.trim();
            }
            """);

    @Override
    public String apply(String text, Page page) {
      long total = Long.parseLong(text);
      long whole = hours.isEmpty() ? 0 : total / 60;
      long rest = total - whole * 60;
      return prefix + Js.trim((whole > 0 ? whole + hours : "") + (rest > 0 ? rest + minutes : ""));
    }

    @Override
    public String js(String text, Script script) {
      return script.call(HELPER, text, Js.string(prefix), Js.string(hours), Js.string(minutes));
    }

    @Override
    public double cost() {
      return 0.3;
    }
  }

  private Durations() {}

  public static List<Chain> propose(Sample sample, Page page) {
    return !isDuration(sample.raw(), page) ? List.of() : styles(sample.wanted(), page);
  }

  /** The ways from any duration to one that is spelled like this value. */
  public static List<Chain> styles(String value, Page page) {
    Chain minutes = Chain.of(new Minutes());
    if (value.matches("\\d{1,5}")) {
      return List.of(minutes);
    }
    if (!isDuration(value, page)) {
      return List.of();
    }
    if (value.startsWith("PT")) {
      return List.of(
          minutes.then(new Spelling("PT", "H", "M")), minutes.then(new Spelling("PT", "", "M")));
    }
    Matcher worded = WORDED.matcher(value);
    if (!worded.matches()) {
      return List.of();
    }
    String last = worded.group(3);
    if (worded.group(1) != null) {
      return List.of(minutes.then(new Spelling("", worded.group(1) + worded.group(2), last)));
    }
    return List.of(
        minutes.then(
            MINUTES.matcher(value).find()
                ? new Spelling("", "", last)
                : new Spelling("", last + " ", " min")));
  }

  public static boolean isDuration(String text, Page page) {
    return text.length() <= 60 && !new Minutes().apply(text, page).isEmpty();
  }
}
