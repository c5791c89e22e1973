package dev.patchwright.engine.induce.row;

import static java.util.Objects.requireNonNull;

import dev.patchwright.engine.induce.reading.Column;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.TableColumn;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.select.Selectors;
import dev.patchwright.engine.select.Traits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the header above a row's cell, in a table or in a grid of other elements. */
final class Headers {
  private static final int SELECTORS_TRIED = 10;

  private final Scope page;
  private final RowLabels labels;
  private final Map<Element, Optional<Element>> headerRows = new HashMap<>();
  private final Map<Element, List<Hop>> columns = new HashMap<>();

  Headers(Scope page, RowLabels labels) {
    this.page = page;
    this.labels = labels;
  }

  List<Hop> columnsOf(Element cell) {
    Element row = requireNonNull(cell.parent());
    return headerRows
        .computeIfAbsent(row, this::headerRow)
        .map(header ->
            columns.computeIfAbsent(header.child(cell.elementSiblingIndex()), this::columns))
        .orElse(List.of());
  }

  private List<Hop> columns(Element header) {
    String name = Take.TEXT.from(header);
    if (name.isEmpty()) {
      return List.of();
    }
    boolean inOneOfSeveral = header.nameIs("th") && page.everywhere("table").size() > 1;
    return Stream.<Hop>concat(
            column(header, name).stream(),
            inOneOfSeveral ? Stream.of(new TableColumn(name)) : Stream.empty())
        .toList();
  }

  private Optional<Element> headerRow(Element row) {
    Element list = requireNonNull(row.parent());
    Element before = list.previousElementSibling();
    Element table = row.nameIs("tr") ? row.closest("table") : null;
    Stream<Element> candidates =
        table != null
            ? table.stream().filter(element -> element.nameIs("tr")).limit(3)
            : Stream.of(
                    list.firstElementChild(),
                    before,
                    before == null ? null : before.firstElementChild())
                .filter(Objects::nonNull);
    return candidates
        .filter(header ->
            !header.equals(row)
                && header.childrenSize() == row.childrenSize()
                && row.childrenSize() > 1)
        .filter(header ->
            header.child(0).nameIs("th") || (isAllWording(header) && header.closest("nav") == null))
        .findFirst();
  }

  private boolean isAllWording(Element header) {
    return header.children().stream()
        .map(Take.TEXT::from)
        .allMatch(text -> text.length() < 2 || labels.isWording(text));
  }

  private Optional<Column> column(Element header, String name) {
    Element row = requireNonNull(header.parent());
    String cell = Traits.tag(header).css();
    Stream<String> plain = header.nameIs("th") ? Stream.of("thead th", "th") : Stream.empty();
    Stream<String> below =
        new Selectors(_ -> false)
            .matching(page.document(), row).stream()
                .limit(SELECTORS_TRIED)
                .map(selector -> selector.css() + " > " + cell);
    return Stream.concat(plain, below)
        .filter(css -> page.everywhere(css).indexOf(header) == header.elementSiblingIndex())
        .filter(css -> page.textsEverywhere(css).indexOf(name) == header.elementSiblingIndex())
        .findFirst()
        .map(css -> new Column(css, name));
  }
}
