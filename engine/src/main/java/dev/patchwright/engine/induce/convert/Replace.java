package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;

/** Every occurrence of one text exchanged for another. */
public record Replace(String from, String to) implements Conversion {
  @Override
  public String apply(String text, Page page) {
    return text.replace(from, to);
  }

  @Override
  public String js(String text, Script script) {
    return "%s.replaceAll(%s, %s)"
        .formatted(text, Js.string(from), Js.string(to.replace("$", "$$")));
  }

  @Override
  public double cost() {
    return from.equals("\n") ? 0.3 : 2;
  }
}
