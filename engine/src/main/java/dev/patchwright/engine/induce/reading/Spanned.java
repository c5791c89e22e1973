package dev.patchwright.engine.induce.reading;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.patchwright.engine.script.Helper;
import dev.patchwright.engine.script.Script;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** A row's cell in a table whose cells span rows, by the column in which a browser shows it. */
public record Spanned(int column) implements Hop {
  private static final int WIDEST = 1000;
  private static final Helper GRID =
      Helper.of(
          "grid",
          """
          /** Finds a row's cell in a column, even where the cell spans down from an earlier row. */
          function grid($) {
            const lines = new Map();
            for (const row of $('tr').toArray()) {
              const above = lines.get($(row).prev()[0]) ?? [];
              const line = above.map((slot) => (slot?.rows > 1 ? { ...slot, rows: slot.rows - 1 } : null));
              let column = 0;
              for (const cell of $(row).children().toArray()) {
                while (line[column]) column++;
                const span = (name) => Math.min(Number($(cell).attr(name)) || 1, %d);
                for (let i = 0; i < span('colspan'); i++) line[column++] = { cell, rows: span('rowspan') };
              }
              lines.set(row, line);
            }
            return (row, column) => $(lines.get(row[0])?.[column]?.cell);
          }
          """
              .formatted(WIDEST));

  private record Slot(Element cell, int rows) {}

  @Override
  public List<Element> from(List<Element> nodes, Scope scope) {
    Map<Element, Element> cells = scope.lookup(this, () -> cells(scope));
    return nodes.stream().map(cells::get).filter(Objects::nonNull).toList();
  }

  private Map<Element, Element> cells(Scope scope) {
    Map<Element, Map<Integer, Slot>> lines = new HashMap<>();
    Map<Element, Element> cells = new HashMap<>();
    for (Element row : scope.everywhere("tr")) {
      Map<Integer, Slot> line =
          line(row, lines.getOrDefault(row.previousElementSibling(), Map.of()));
      lines.put(row, line);
      Optional.ofNullable(line.get(column)).ifPresent(slot -> cells.put(row, slot.cell));
    }
    return cells;
  }

  private static Map<Integer, Slot> line(Element row, Map<Integer, Slot> above) {
    Map<Integer, Slot> line = new HashMap<>();
    Maps.filterValues(above, slot -> slot.rows > 1)
        .forEach((at, slot) -> line.put(at, new Slot(slot.cell, slot.rows - 1)));
    int at = 0;
    for (Element cell : row.children()) {
      while (line.containsKey(at)) {
        at++;
      }
      for (int i = 0; i < span(cell, "colspan"); i++) {
        line.put(at++, new Slot(cell, span(cell, "rowspan")));
      }
    }
    return line;
  }

  private static int span(Element cell, String name) {
    return Math.clamp(requireNonNullElse(Ints.tryParse(cell.attr(name).strip()), 1), 1, WIDEST);
  }

  @Override
  public String js(String nodes, Script script) {
    return "%s(%s, %d)".formatted(script.constant("cellAt", script.call(GRID, "$")), nodes, column);
  }

  /** It is only offered where cells do span, and there every other way to a cell is a trap. */
  @Override
  public double cost() {
    return 0.4;
  }
}
