package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.stream.Stream;

/** Conversions in the order in which they apply. */
public record Chain(List<Conversion> steps) {
  public static final Chain NONE = new Chain(List.of());

  public Chain {
    steps = List.copyOf(steps);
  }

  public static Chain of(Conversion... steps) {
    return new Chain(List.of(steps));
  }

  public Chain then(Chain next) {
    return new Chain(Stream.concat(steps.stream(), next.steps.stream()).toList());
  }

  public Chain then(Conversion next) {
    return then(of(next));
  }

  public boolean has(Class<? extends Conversion> kind) {
    return steps.stream().anyMatch(kind::isInstance);
  }

  public String apply(String raw, Page page) {
    String text = raw;
    for (Conversion step : steps) {
      if (text.isEmpty()) {
        break;
      }
      text = step.apply(text, page);
    }
    return text;
  }

  public String js(String raw, Script script) {
    String text = raw;
    for (Conversion step : steps) {
      text = step.js(text, script);
    }
    return text;
  }

  public double cost() {
    double cost = 0;
    for (Conversion step : steps) {
      cost += step.cost();
    }
    return cost;
  }
}
