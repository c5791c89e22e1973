package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;
import org.jsoup.nodes.Element;

/**
 * A row's cell, found by the header of its column.
 *
 * @param headers selects the header cells, in the order of the row's children
 */
public record Column(String headers, String header) implements Hop {
  private static final Helper COLUMNS =
      Helper.of(
          "columns",
          """
          /** Finds a row's cell by the header of its column. */
          function columns($, headerCells) {
            const headers = $(headerCells).toArray().map((header) => text($(header)));
            return (row, header) => row.children(`:nth-child(${headers.indexOf(header) + 1})`);
          }
          """,
          Take.TEXT_HELPER);

  @Override
  public List<Element> from(List<Element> nodes, Scope scope) {
    int index = scope.textsEverywhere(headers).indexOf(header);
    return nodes.stream()
        .filter(row -> index >= 0 && index < row.childrenSize())
        .map(row -> row.child(index))
        .toList();
  }

  @Override
  public String js(String nodes, Script script) {
    String cell = script.constant("cell", script.call(COLUMNS, "$", Js.string(headers)));
    return "%s(%s, %s)".formatted(cell, nodes, Js.string(header));
  }

  @Override
  public double cost() {
    return 0.9;
  }
}
