package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.util.List;

/** A value in JSON that a row carries in a script or an attribute of its own. */
public record Parsed(Source text, Data data) implements Source {
  private static final Helper JSON =
      Helper.of(
          "json",
          """
          /** A row that lacks its JSON does not spoil the rest. */
          function json(source) {
            try {
              return JSON.parse(source) ?? {};
            } catch {
              return {};
            }
          }
          """);

  @Override
  public List<String> read(Scope scope) {
    String source = text.read(scope).getFirst();
    return data.read(scope.at(scope.remembered(List.of(source), () -> Embedded.parse(source))));
  }

  @Override
  public String js(Script script, String scope) {
    return data.js(script, script.call(JSON, text.js(script, scope)));
  }

  @Override
  public boolean many() {
    return data.many();
  }

  @Override
  public double cost() {
    return text.cost() + data.cost();
  }
}
