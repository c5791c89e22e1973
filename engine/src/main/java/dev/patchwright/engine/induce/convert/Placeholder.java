package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;

/** A text such as "n/a" that stands where there is no value. */
public record Placeholder(String text) implements Conversion {
  private static final Helper BLANK_IF =
      Helper.of(
          "blankIf",
          """
          function blankIf(value, placeholder) {
            return value === placeholder ? '' : value;
          }
          """);

  @Override
  public String apply(String value, Page page) {
    return value.equals(text) ? "" : value;
  }

  @Override
  public String js(String value, Script script) {
    return script.call(BLANK_IF, value, Js.string(text));
  }

  @Override
  public double cost() {
    return 1.5;
  }
}
