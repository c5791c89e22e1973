package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Regex;
import dev.patchwright.engine.script.Script;
import java.util.regex.Matcher;

/** The part of a text that a pattern's first group captures. */
public record Cut(Regex pattern, double cost) implements Conversion {
  private static final Helper CUT =
      Helper.of(
          "cut",
          """
          function cut(value, pattern) {
            return value.match(pattern)?.[1].trim() ?? '';
          }
          """);

  @Override
  public String apply(String text, Page page) {
    Matcher match = pattern.matcher(text);
    return match.find() ? Js.trim(match.group(1)) : "";
  }

  @Override
  public String js(String text, Script script) {
    return script.call(CUT, text, pattern.js());
  }
}
