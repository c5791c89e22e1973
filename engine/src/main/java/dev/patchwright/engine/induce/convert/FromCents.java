package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.locate.Numbers;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.util.regex.Pattern;

/** A whole number of cents, as shops keep prices for their scripts, in the main unit. */
record FromCents() implements Conversion {
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,15}");
  private static final Helper HELPER =
      Helper.of(
          "fromCents",
          """
          function fromCents(value) {
            return /^%s$/.test(value) ? String(value / 100) : '';
          }
          """
              .formatted(WHOLE.pattern()));

  @Override
  public String apply(String text, Page page) {
    return WHOLE.matcher(text).matches() ? Numbers.fromCents(text).toPlainString() : "";
  }

  @Override
  public String js(String text, Script script) {
    return script.call(HELPER, text);
  }

  @Override
  public double cost() {
    return 1.5;
  }
}
