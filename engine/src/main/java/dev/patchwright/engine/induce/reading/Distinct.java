package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.script.Script;
import java.util.List;

/** A list without its repeats, for pages that show it once for phones and once for desks. */
public record Distinct(Reading list) implements Source {
  @Override
  public List<String> read(Scope scope) {
    return list.items(scope).stream().distinct().toList();
  }

  @Override
  public String js(Script script, String scope) {
    return "[...new Set(" + list.js(script, scope) + ")]";
  }

  @Override
  public boolean many() {
    return true;
  }

  @Override
  public boolean skipsBlanks() {
    return true;
  }

  @Override
  public double cost() {
    return list.cost() + 2;
  }
}
