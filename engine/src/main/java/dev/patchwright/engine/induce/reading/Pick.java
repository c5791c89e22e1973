package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.util.List;

/** One item of a list, such as a breadcrumb; -1 is the last. */
public record Pick(Reading list, int index) implements Source {
  private static final Helper PICK =
      Helper.of(
          "pick",
          """
          function pick(items, index) {
            return items.at(index) ?? '';
          }
          """);

  @Override
  public List<String> read(Scope scope) {
    List<String> items = list.items(scope);
    int at = index < 0 ? items.size() + index : index;
    return List.of(at >= 0 && at < items.size() ? items.get(at) : "");
  }

  @Override
  public String js(Script script, String scope) {
    return script.call(PICK, list.js(script, scope), String.valueOf(index));
  }

  @Override
  public double cost() {
    return list.cost() + 2;
  }
}
