package dev.patchwright.engine.induce.single.search;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.single.route.Route;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.select.Selector;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** The last resorts for a list that no one description of its items covers. */
final class Irregulars {
  private static final int MOST_KINDS = 4;
  private static final int LEVELS = 3;

  private Irregulars() {}

  /** A selector for each kind of item, as where quotes and bullet points count as paragraphs. */
  static Optional<Option> byKinds(Search search, List<String> wanted) {
    Collection<List<String>> kinds =
        wanted.stream()
            .collect(groupingBy(item -> kindOf(item, search), LinkedHashMap::new, toList()))
            .values();
    if (kinds.size() < 2 || kinds.size() > MOST_KINDS) {
      return Optional.empty();
    }
    List<Selector> parts =
        kinds.stream().flatMap(items -> selector(search, items).stream()).toList();
    if (parts.size() < kinds.size()) {
      return Optional.empty();
    }
    double cost =
        parts.stream().mapToDouble(Selector::cost).max().orElseThrow() + 0.7 * parts.size();
    Hop all = new Hop.Find(Selector.anyOf(parts, cost));
    return Optional.of(
            new Option(Reading.of(new Nodes(List.of(all), Take.TEXT, true)), wanted, "", cost))
        .filter(search::holds);
  }

  /** The items of a block that only its position tells from others. */
  static Stream<Route> byBlock(Search search, Element item) {
    return Walks.above(item)
        .takeWhile(block -> !block.nameIs("body"))
        .limit(LEVELS)
        .flatMap(block ->
            search.routes().to(block).stream()
                .limit(12)
                .flatMap(route -> route.picking(block).stream())
                .min(Route.BEST_FIRST)
                .stream())
        .flatMap(block ->
            Stream.of(true, false)
                .map(child ->
                    block.then(search.marks().tag(item), child, 0.2, search.subject().index())));
  }

  private static String kindOf(String item, Search search) {
    return search.places(item, 1).stream()
        .flatMap(place -> Walks.upFrom(place.element()).filter(Element::isBlock).limit(1))
        .map(block -> block.normalName() + " " + block.parents().size())
        .findFirst()
        .orElse("");
  }

  private static Optional<Selector> selector(Search search, List<String> items) {
    return ItemsSearch.regular(search, items).stream()
        .sorted(Option.BEST_FIRST)
        .flatMap(option ->
            option.reading().chain().steps().isEmpty()
                    && option.reading().source() instanceof Nodes(List<Hop> path, Take.Text _, _)
                    && path.size() == 1
                    && path.getFirst() instanceof Hop.Find(Selector selector)
                ? Stream.of(selector)
                : Stream.empty())
        .findFirst();
  }
}
