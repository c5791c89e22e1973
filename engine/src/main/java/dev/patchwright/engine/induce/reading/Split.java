package dev.patchwright.engine.induce.reading;

import com.google.common.base.Splitter;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;

/** The items of a text such as "Java, SQL, Go". */
public record Split(Reading whole, String separator) implements Source {
  private static final Helper SPLIT =
      Helper.of(
          "split",
          """
          function split(value, separator) {
            return value.split(separator).map((part) => part.trim()).filter(Boolean);
          }
          """);

  @Override
  public List<String> read(Scope scope) {
    return Splitter.on(separator).splitToStream(whole.text(scope)).map(Js::trim).toList();
  }

  @Override
  public String js(Script script, String scope) {
    return script.call(SPLIT, whole.js(script, scope), Js.string(separator));
  }

  @Override
  public boolean skipsBlanks() {
    return true;
  }

  @Override
  public boolean many() {
    return true;
  }

  @Override
  public double cost() {
    return whole.cost() + 1;
  }
}
