package dev.patchwright.engine.induce.reading;

import static java.util.stream.Collectors.joining;

import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;

/** One text from several places; those that are empty are skipped. */
public record Joined(List<Reading> parts, String separator) implements Source {
  public Joined {
    parts = List.copyOf(parts);
  }

  @Override
  public List<String> read(Scope scope) {
    return List.of(
        parts.stream().flatMap(part -> part.items(scope).stream()).collect(joining(separator)));
  }

  @Override
  public String js(Script script, String scope) {
    String items =
        parts.size() == 1 && parts.getFirst().many()
            ? parts.getFirst().js(script, scope)
            : parts.stream()
                .map(part -> (part.many() ? "..." : "") + part.js(script, scope))
                .collect(joining(", ", "[", "].filter(Boolean)"));
    return items + ".join(" + Js.string(separator) + ")";
  }

  @Override
  public double cost() {
    return 2 + parts.stream().mapToDouble(Reading::cost).sum();
  }
}
