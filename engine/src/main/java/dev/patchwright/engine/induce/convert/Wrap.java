package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;

/** A fixed text around the value, as when an address is built from an id. */
public record Wrap(String prefix, String suffix) implements Conversion {
  private static final Helper WRAP =
      Helper.of(
          "wrap",
          """
          function wrap(prefix, value, suffix = '') {
            return value ? prefix + value + suffix : '';
          }
          """);

  @Override
  public String apply(String text, Page page) {
    return prefix + text + suffix;
  }

  @Override
  public String js(String text, Script script) {
    return suffix.isEmpty()
        ? script.call(WRAP, Js.string(prefix), text)
        : script.call(WRAP, Js.string(prefix), text, Js.string(suffix));
  }

  @Override
  public double cost() {
    // Words that every known value happens to start with are likelier a part of the value.
    boolean words = Texts.hasLetter(prefix);
    return (words ? 11 : 5) + (prefix.length() + suffix.length()) / 50.0;
  }
}
