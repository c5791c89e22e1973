package dev.patchwright.engine.induce.single.search;

import static java.util.stream.Collectors.joining;

import dev.patchwright.dom.Css;
import dev.patchwright.dom.Html;
import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.single.route.LabelRoutes;
import dev.patchwright.engine.induce.single.subject.Option;
import dev.patchwright.engine.locate.Walks;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.select.Selector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Reads a list as what stands between its heading and the next one. */
final class Sections {
  private static final int LEVELS = 3;
  private static final int FARTHEST_SIBLING = 40;
  private static final double COST = 2.3;
  private static final Pattern HEADING = Pattern.compile("h[2-5]");

  private Sections() {}

  /** The readings of each section that the spot is in. */
  static List<Option> around(Spot spot, Search search) {
    List<Option> options = new ArrayList<>();
    Element block = spot.element();
    for (int level = 0; block != null && level <= LEVELS; level++) {
      Hop.Find items = new Hop.Find(new Selector(Css.identifier(spot.element().normalName()), 0));
      Hop last = level == 0 ? new Hop.Filter(items.selector()) : items;
      headingsBefore(block)
          .forEach(heading -> option(heading, last, spot, search).ifPresent(options::add));
      block = Html.parent(block);
    }
    return options;
  }

  /** The nearest heading of each rank. */
  private static Stream<Element> headingsBefore(Element block) {
    Set<String> ranks = new HashSet<>();
    return Walks.siblings(block, false)
        .limit(FARTHEST_SIBLING)
        .filter(element ->
            HEADING.matcher(element.normalName()).matches() && ranks.add(element.normalName()));
  }

  private static Optional<Option> option(Element heading, Hop last, Spot spot, Search search) {
    String label = Js.trim(Html.text(heading));
    if (!search.labels().isLabel(label)) {
      return Optional.empty();
    }
    String tag = heading.normalName();
    String until =
        IntStream.rangeClosed(2, tag.charAt(1) - '0')
            .mapToObj(rank -> "h" + rank)
            .collect(joining(", "));
    Hop start = new Hop.Find(new Selector(tag + Selector.containing(label), 0));
    Reading reading =
        new Reading(
            new Nodes(List.of(start, new Hop.Siblings(true, until), last), spot.take(), true),
            spot.chain());
    String slot = LabelRoutes.slotOf(label);
    double fit = search.meaning().ofSlot(slot);
    // A heading that does not name the field may be this page's own, as an article's are.
    double cost = COST + (fit < 0 ? fit : 2) + spot.cost() + search.riskOf(heading);
    return Optional.of(new Option(reading, reading.items(search.subject().scope()), slot, cost));
  }
}
