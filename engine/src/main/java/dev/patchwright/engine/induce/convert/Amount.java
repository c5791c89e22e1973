package dev.patchwright.engine.induce.convert;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * The first number in a text.
 *
 * @param group what stands between thousands
 * @param decimal the decimal mark
 * @param scaled whether a "k" or "M" after it multiplies it
 */
public record Amount(char group, char decimal, boolean scaled) implements Conversion {
  public static final List<Amount> SPELLINGS =
      Stream.of(false, true)
          .flatMap(scaled ->
              Stream.of(",.", ".,", " ,", " .", "'.", "’.")
                  .map(marks -> new Amount(marks.charAt(0), marks.charAt(1), scaled)))
          .toList();

  private static final Map<Amount, Regex> PATTERNS = Maps.toMap(SPELLINGS, Amount::newPattern);

  Regex pattern() {
    return requireNonNull(PATTERNS.get(this));
  }

  private Regex newPattern() {
    String digits =
        "(?:\\B-)?\\d+(?:%s\\d{3})*(?:%s\\d+)?"
            .formatted(Regex.quote(String.valueOf(group)), Regex.quote(String.valueOf(decimal)));
    return new Regex(scaled ? "(" + digits + ")(?: ?([kKmM])\\b)?" : digits);
  }

  @Override
  public String apply(String text, Page page) {
    Matcher match = pattern().matcher(text);
    if (!match.find()) {
      return "";
    }
    String digits = match.group(scaled ? 1 : 0).replace(String.valueOf(group), "");
    BigDecimal number = new BigDecimal(digits.replace(decimal, '.'));
    if (scaled && match.group(2) != null) {
      number = number.movePointRight(match.group(2).equalsIgnoreCase("k") ? 3 : 6);
    }
    return new Value.Num(number).plain();
  }

  @Override
  public String js(String text, Script script) {
    return script.call(helper("numberText", "String(Number(%s))", "''"), text);
  }

  /** An expression that gives a number, or null. */
  public String jsNumber(String text, Script script) {
    return script.call(helper("number", "Number(%s)", "null"), text);
  }

  private Helper helper(String name, String result, String none) {
    String digits =
        "digits.replaceAll(%s, '')".formatted(Js.string(String.valueOf(group)))
            + (decimal == '.' ? "" : ".replace(',', '.')")
            + (scaled ? " + exponent" : "");
    String source =
        scaled
            ? """
            function %s(value) {
              const [, digits, scale = ''] = value.match(%s) ?? [];
              const exponent = { k: 'e3', m: 'e6' }[scale.toLowerCase()] ?? '';
              return digits ? %s : %s;
            }
            """
            : """
            function %s(value) {
              const [digits] = value.match(%s) ?? [];
              return digits ? %s : %s;
            }
            """;
    return Helper.of(name, source.formatted(name, pattern().js(), result.formatted(digits), none));
  }

  @Override
  public double cost() {
    return 0.8 + 0.05 * SPELLINGS.indexOf(this);
  }
}
