package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;
import org.jsoup.nodes.Element;

/** A text or an attribute of the first element at the end of a path, or of each. */
public record Nodes(List<Hop> path, Take take, boolean many) implements Source {
  private static final Helper TEXTS =
      Helper.of(
          "texts",
          """
          function texts(nodes) {
            return nodes.toArray().map((_, index) => text(nodes.eq(index))).filter(Boolean);
          }
          """,
          Take.TEXT_HELPER);

  private static final Helper ATTRS =
      Helper.of(
          "attrs",
          """
          function attrs(nodes, name) {
            return nodes.toArray().map((_, index) => nodes.eq(index).attr(name)?.trim()).filter(Boolean);
          }
          """);

  public Nodes {
    path = List.copyOf(path);
  }

  public List<Element> elements(Scope scope) {
    List<Element> nodes = List.of(scope.element());
    for (Hop hop : path) {
      nodes = nodes.isEmpty() ? nodes : scope.follow(hop, nodes);
    }
    return nodes;
  }

  @Override
  public List<String> read(Scope scope) {
    List<Element> nodes = elements(scope);
    if (many) {
      return nodes.stream().map(node -> scope.take(take, node)).toList();
    }
    return List.of(nodes.isEmpty() ? "" : scope.take(take, nodes.getFirst()));
  }

  @Override
  public String js(Script script, String scope) {
    String nodes = scope;
    for (Hop hop : path) {
      nodes = hop.js(nodes, script);
    }
    if (skipsBlanks()) {
      return take instanceof Take.Attribute(String name)
          ? script.call(ATTRS, nodes, Js.string(name))
          : script.call(TEXTS, nodes);
    }
    return many
        ? "%s.toArray().map((node) => %s)".formatted(nodes, take.js("$(node)", script))
        : take.js(nodes, script);
  }

  @Override
  public boolean skipsBlanks() {
    return many && (take.equals(Take.TEXT) || take instanceof Take.Attribute);
  }

  @Override
  public double cost() {
    double cost = take.cost() + (path.isEmpty() ? 1.5 : 0);
    for (Hop hop : path) {
      cost += hop.cost();
    }
    return cost;
  }
}
