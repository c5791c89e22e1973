package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A value of the JSON object that holds an item's array, such as the day of a day's events.
 *
 * @param groups gives an item's group, which the written parser keeps under {@link #KEY}
 */
public record InGroup(UnaryOperator<Scope> groups, Data data) implements Source {
  public static final String KEY = "_group";

  @Override
  public List<String> read(Scope scope) {
    return data.read(groups.apply(scope));
  }

  @Override
  public String js(Script script, String scope) {
    return data.js(script, scope + "." + KEY);
  }

  @Override
  public boolean many() {
    return data.many();
  }

  @Override
  public double cost() {
    return 1.5 + data.cost();
  }
}
