package dev.patchwright.engine.induce.convert;

import com.google.common.base.Splitter;
import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A plain number, written with a mark between thousands or a fixed count of decimals.
 *
 * @param group empty for none
 */
public record NumberStyle(String group, int decimals, String decimal) implements Conversion {
  private static final Pattern THOUSANDS = Pattern.compile("\\B(?=(?:\\d{3})+$)");

  @Override
  public String apply(String number, Page page) {
    String fixed =
        new BigDecimal(Double.parseDouble(number))
            .setScale(decimals, RoundingMode.HALF_UP)
            .toPlainString();
    List<String> parts = Splitter.on('.').splitToList(fixed);
    return THOUSANDS.matcher(parts.getFirst()).replaceAll(group)
        + (decimals == 0 ? "" : decimal + parts.getLast());
  }

  @Override
  public String js(String number, Script script) {
    String whole =
        group.isEmpty() ? "" : ".replace(/\\B(?=(?:\\d{3})+\\b)/g, %s)".formatted(Js.string(group));
    String source =
        decimals == 0
            ? """
            function formatNumber(value) {
              return value ? Number(value).toFixed(0)%s : '';
            }
            """
                .formatted(whole)
            : """
            function formatNumber(value) {
              const [whole, fraction] = Number(value).toFixed(%d).split('.');
              return value ? `${whole%s}%s${fraction}` : '';
            }
            """
                .formatted(decimals, whole, decimal);
    return script.call(Helper.of("formatNumber", source), number);
  }

  @Override
  public double cost() {
    return 2;
  }
}
