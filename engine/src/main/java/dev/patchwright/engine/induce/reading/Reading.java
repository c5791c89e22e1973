package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.induce.convert.Chain;
import dev.patchwright.engine.script.Script;
import java.util.ArrayList;
import java.util.List;

/** One way to get a field's text, or its list of texts. */
public record Reading(Source source, Chain chain) {
  public static Reading of(Source source) {
    return new Reading(source, Chain.NONE);
  }

  /** The converted texts, without the empty ones. */
  public List<String> items(Scope scope) {
    List<String> items = new ArrayList<>(1);
    for (String raw : source.read(scope)) {
      String item = chain.apply(raw, scope.page());
      if (!item.isEmpty()) {
        items.add(item);
      }
    }
    return items;
  }

  /** The one text of a reading that is not {@link #many}. */
  public String text(Scope scope) {
    return String.join("\n", items(scope));
  }

  public boolean many() {
    return source.many();
  }

  public String js(Script script, String scope) {
    String raw = source.js(script, scope);
    if (!many()) {
      return chain.js(raw, script);
    }
    if (chain.steps().isEmpty() && source.skipsBlanks()) {
      return raw;
    }
    String converted =
        chain.steps().isEmpty() ? "" : ".map((value) => " + chain.js("value", script) + ")";
    return raw + converted + ".filter(Boolean)";
  }

  public double cost() {
    return source.cost() + chain.cost();
  }
}
