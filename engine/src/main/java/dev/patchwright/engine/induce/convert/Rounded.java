package dev.patchwright.engine.induce.convert;

import com.google.common.primitives.Doubles;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number with no more decimals than the field has. */
public record Rounded(int decimals) implements Conversion {
  private static final Pattern DECIMAL = Pattern.compile("\\d{1,9}\\.(\\d+)");
  private static final Helper ROUND =
      Helper.of(
          "rounded",
          """
          function rounded(value, decimals) {
            const number = Number.parseFloat(value);
            return Number.isFinite(number) ? String(Number(number.toFixed(decimals))) : '';
          }
          """);

  public static List<Chain> propose(Sample sample) {
    Matcher raw = DECIMAL.matcher(sample.raw());
    Matcher wanted = DECIMAL.matcher(sample.wanted());
    return raw.matches() && wanted.matches() && wanted.group(1).length() < raw.group(1).length()
        ? List.of(Chain.of(new Rounded(wanted.group(1).length())))
        : List.of();
  }

  @Override
  public String apply(String text, Page page) {
    Double number = Doubles.tryParse(text);
    // JavaScript rounds the binary number, not its decimal spelling.
    return number == null || !Double.isFinite(number)
        ? ""
        : new Value.Num(new BigDecimal(number).setScale(decimals, RoundingMode.HALF_UP)).plain();
  }

  @Override
  public String js(String text, Script script) {
    return script.call(ROUND, text, String.valueOf(decimals));
  }

  @Override
  public double cost() {
    return 1;
  }
}
