package dev.patchwright.engine.induce.reading;

import com.google.common.collect.Iterables;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** A row's cell, found by the first row of its own table: for tables whose columns differ. */
public record TableColumn(String header) implements Hop {
  private static final Helper TABLE_COLUMNS =
      Helper.of(
          "tableColumns",
          """
          /** Finds a row's cell by the header of its column, in whichever table the row is. */
          function tableColumns($) {
            const headers = new Map();
            for (const table of $('table').toArray()) {
              const cells = $(table).find('tr').first().children();
              headers.set(table, cells.toArray().map((header) => text($(header))));
            }
            return (row, header) => {
              const index = headers.get(row.closest('table')[0])?.indexOf(header) ?? -1;
              return row.children(`:nth-child(${index + 1})`);
            };
          }
          """,
          Take.TEXT_HELPER);

  @Override
  public List<Element> from(List<Element> nodes, Scope scope) {
    return nodes.stream()
        .flatMap(row ->
            Stream.of(indexIn(row, scope))
                .filter(index -> index >= 0 && index < row.childrenSize())
                .map(row::child))
        .toList();
  }

  private int indexIn(Element row, Scope scope) {
    return Walks.upFrom(row)
        .filter(above -> above.nameIs("table"))
        .findFirst()
        .flatMap(table -> table.stream().filter(part -> part.nameIs("tr")).findFirst())
        .map(first ->
            Iterables.indexOf(first.children(), cell -> scope.take(Take.TEXT, cell).equals(header)))
        .orElse(-1);
  }

  @Override
  public String js(String nodes, Script script) {
    String cell = script.constant("cell", script.call(TABLE_COLUMNS, "$"));
    return "%s(%s, %s)".formatted(cell, nodes, Js.string(header));
  }

  @Override
  public double cost() {
    return 2.9;
  }
}
