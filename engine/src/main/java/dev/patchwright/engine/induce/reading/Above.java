package dev.patchwright.engine.induce.reading;

import dev.patchwright.dom.Css;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import dev.patchwright.engine.select.Selector;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jsoup.nodes.Element;

/**
 * The last match before a row: its group's heading, or a cell that spans down from an earlier row.
 * One pass serves all rows, where {@code prevAll} would take one for each.
 *
 * @param rows the rows' tag
 */
public record Above(String rows, Selector selector) implements Hop {
  private static final Helper LAST_ABOVE =
      Helper.of(
          "lastAbove",
          """
          /** Finds a row's own match or else the last one before it, such as its group's heading. */
          function lastAbove($, rows, selector) {
            const matches = new Set($(selector).toArray());
            const found = new Map();
            let last;
            for (const element of $(`${rows}, ${selector}`).toArray()) {
              if (matches.has(element)) found.set($(element).closest(rows)[0], (last = element));
              else found.set(element, last);
            }
            return (row) => $(found.get(row[0]));
          }
          """);

  @Override
  public List<Element> from(List<Element> nodes, Scope scope) {
    Map<Element, Element> found = scope.lookup(this, () -> pass(scope));
    return nodes.stream().map(found::get).filter(Objects::nonNull).toList();
  }

  private Map<Element, Element> pass(Scope scope) {
    Set<Element> matches = new HashSet<>(scope.everywhere(selector.css()));

    Map<Element, Element> found = new HashMap<>();
    Element last = null;
    for (Element element : scope.everywhere("*")) {
      if (matches.contains(element)) {
        last = element;
        Walks.upFrom(element).filter(this::isRow).limit(1).forEach(row -> found.put(row, element));
      } else if (last != null && isRow(element)) {
        found.put(element, last);
      }
    }
    return found;
  }

  private boolean isRow(Element element) {
    return element.nameIs(rows);
  }

  @Override
  public String js(String nodes, Script script) {
    String finder =
        script.call(LAST_ABOVE, "$", Js.string(Css.identifier(rows)), Js.string(selector.css()));
    return script.constant("heading", finder) + "(" + nodes + ")";
  }

  @Override
  public double cost() {
    return 3 + selector.cost();
  }
}
