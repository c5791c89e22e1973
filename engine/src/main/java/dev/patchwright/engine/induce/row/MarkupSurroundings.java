package dev.patchwright.engine.induce.row;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.field.Surroundings;
import dev.patchwright.engine.induce.reading.Data;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Parsed;
import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import dev.patchwright.engine.induce.reading.Spanned;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.locate.EmbeddedJson;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Selector;
import dev.patchwright.engine.select.Selectors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The elements in and around a row, with the paths that lead from the row to each. */
public final class MarkupSurroundings implements Surroundings {
  private static final int MOST_HOLDERS = 16;
  private static final int PATHS_TRIED = 30;
  private static final int BY_NAME = 9;
  private static final int MOST_COLUMNS = 30;
  private static final int BY_POSITION = 6;
  private static final int NTH_SELECTORS = 4;

  private final IndexedPage page;
  private final Scope whole;
  private final Selectors selectors;
  private final Headers headers;
  private final Outskirts outskirts;
  private final Supplier<Set<Element>> spanning = Suppliers.memoize(this::bodiesWithSpans);
  private final Supplier<Map<Holder, JsonNode>> carried = Suppliers.memoize(this::carriedJson);
  private final Map<List<Element>, List<List<Hop>>> paths = new HashMap<>();

  /**
   * The surroundings of the rows of one list.
   *
   * @param units all the elements that may be rows
   * @param values the known values, which no selector may quote
   */
  public MarkupSurroundings(
      IndexedPage page, Scope whole, List<Element> units, Set<String> values) {
    RowLabels labels = new RowLabels(units, values);
    this.page = page;
    this.whole = whole;
    selectors = new Selectors(labels);
    headers = new Headers(whole, labels);
    outskirts = new Outskirts(page, units, selectors, this::down);
  }

  @Override
  public List<Source> inside(Scope row, Predicate<String> holds) {
    return inside(row, holds, false);
  }

  private List<Source> inside(Scope row, Predicate<String> holds, boolean many) {
    Stream<Source> own =
        Holder.within(page, row.element(), holds).stream()
            .filter(holder -> !carried.get().containsKey(holder))
            .limit(MOST_HOLDERS)
            .flatMap(
                holder -> sources(row, fromRow(row.element(), holder.element()), holder, many));
    return Streams.concat(own, inSpannedCells(row, holds, many), inOwnJson(row, holds, many))
        .toList();
  }

  private Stream<Source> inOwnJson(Scope row, Predicate<String> holds, boolean many) {
    List<Source> sources = new ArrayList<>();
    carried
        .get()
        .forEach((holder, json) -> {
          if (page.contains(row.element(), holder.element())) {
            List<Data> found =
                many ? JsonSurroundings.arrays(json, holds) : JsonSurroundings.values(json, holds);
            sources(row, down(row.element(), holder.element()), holder, false)
                .limit(2)
                .forEach(text -> found.forEach(data -> sources.add(new Parsed(text, data))));
          }
        });
    return sources.stream();
  }

  private Map<Holder, JsonNode> carriedJson() {
    Map<Holder, JsonNode> found = new LinkedHashMap<>();
    for (EmbeddedJson json : page.json()) {
      if (json.strict() && json.kind() == EmbeddedJson.Kind.SCRIPT) {
        found.put(new Holder(json.element(), Take.TEXT), json.root().node());
      } else if (json.strict() && json.kind() == EmbeddedJson.Kind.ATTRIBUTE) {
        found.put(new Holder(json.element(), new Take.Attribute(json.name())), json.root().node());
      }
    }
    return found;
  }

  private Stream<Source> inSpannedCells(Scope row, Predicate<String> holds, boolean many) {
    if (!row.element().nameIs("tr") || !spanning.get().contains(row.element().parent())) {
      return Stream.empty();
    }
    List<Source> sources = new ArrayList<>();
    for (int column = 0; column < MOST_COLUMNS; column++) {
      List<Hop> path = List.of(new Spanned(column));
      List<Element> cells = path.getFirst().from(List.of(row.element()), row);
      if (cells.isEmpty()) {
        break;
      }
      for (Holder holder : Holder.within(page, cells.getFirst(), holds)) {
        sources(row, Outskirts.after(path, down(cells.getFirst(), holder.element())), holder, many)
            .forEach(sources::add);
      }
    }
    return sources.stream();
  }

  private Set<Element> bodiesWithSpans() {
    return whole.everywhere("[rowspan]:not([rowspan='1'])").stream()
        .map(cell -> cell.parents().stream().skip(1).findFirst())
        .flatMap(Optional::stream)
        .collect(toSet());
  }

  @Override
  public List<Source> outside(Scope row, Predicate<String> holds) {
    return outside(row, holds, false);
  }

  private List<Source> outside(Scope row, Predicate<String> holds, boolean many) {
    return outskirts.holders(row.element(), holds).stream()
        .flatMap(
            holder -> sources(row, outskirts.paths(row.element(), holder.element()), holder, many))
        .toList();
  }

  @Override
  public List<Source> lists(Scope row, Predicate<String> holds) {
    List<Source> inside = inside(row, holds, true);
    return inside.isEmpty() ? outside(row, holds, true) : inside;
  }

  @Override
  public List<String> texts(Scope row) {
    return page.slots(Region.of(row.element())).stream()
        .filter(slot -> !(slot instanceof Slot.Attribute))
        .map(slot -> Js.clean(slot.text()))
        .filter(text -> !text.isEmpty())
        .toList();
  }

  /**
   * The sturdiest of the paths that lead to the holder, and a few by position, which fail
   * otherwise.
   */
  private static Stream<Source> sources(
      Scope row, List<List<Hop>> paths, Holder holder, boolean many) {
    List<Nodes> all =
        paths.stream()
            .filter(path -> !many || !path.isEmpty())
            .map(path -> new Nodes(path, holder.take(), many))
            .sorted(comparingDouble(Nodes::cost))
            .toList();
    Predicate<Nodes> arrives =
        nodes ->
            nodes.elements(row).indexOf(holder.element()) == 0
                || (many && nodes.elements(row).contains(holder.element()));
    return Stream.concat(
        all.stream()
            .filter(nodes -> !isByPosition(nodes))
            .limit(PATHS_TRIED)
            .filter(arrives)
            .limit(BY_NAME),
        all.stream()
            .filter(MarkupSurroundings::isByPosition)
            .limit(PATHS_TRIED)
            .filter(arrives)
            .limit(BY_POSITION));
  }

  private static boolean isByPosition(Nodes nodes) {
    return nodes.path().stream()
        .anyMatch(hop ->
            hop instanceof Hop.Nth
                || (hop instanceof Hop.Find find && find.selector().isByPosition()));
  }

  private List<List<Hop>> fromRow(Element row, Element target) {
    List<List<Hop>> all = new ArrayList<>(down(row, target));
    Html.children(row).stream()
        .filter(cell -> page.contains(cell, target))
        .forEach(cell ->
            headers
                .columnsOf(cell)
                .forEach(
                    column -> all.addAll(Outskirts.after(List.of(column), down(cell, target)))));
    return all;
  }

  /** The paths from an element to one at or below it. */
  private List<List<Hop>> down(Element top, Element target) {
    return top.equals(target)
        ? List.of(List.of())
        : paths.computeIfAbsent(List.of(top, target), _ -> finds(top, target));
  }

  private List<List<Hop>> finds(Element top, Element target) {
    List<List<Hop>> all = new ArrayList<>();
    List<Selector> matching = selectors.matching(top, target);
    matching.forEach(selector -> all.add(List.of(new Hop.Find(selector))));
    for (Selector selector : Iterables.limit(matching, NTH_SELECTORS)) {
      List<Element> found = whole.css(selector.css()).select(top);
      int index = found.indexOf(target);
      if (target.nameIs("a") || found.stream().anyMatch(match -> page.textLength(match) == 0)) {
        all.add(List.of(new Hop.Find(selector), new Hop.WithText()));
      }
      if (target.nameIs("a")) {
        all.add(List.of(new Hop.Find(selector), new Hop.WithWords()));
      }
      if (index > 0) {
        all.add(List.of(new Hop.Find(selector), new Hop.Nth(index)));
      }
      if (index > 0 && index == found.size() - 1) {
        all.add(List.of(new Hop.Find(selector), new Hop.Nth(-1)));
      }
    }
    return all;
  }
}
