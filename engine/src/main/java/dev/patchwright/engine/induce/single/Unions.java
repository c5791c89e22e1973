package dev.patchwright.engine.induce.single;

import static java.util.Comparator.comparingDouble;

import dev.patchwright.engine.induce.reading.Hop;
import dev.patchwright.engine.induce.reading.Nodes;
import dev.patchwright.engine.induce.reading.Reading;
import dev.patchwright.engine.induce.reading.Take;
import dev.patchwright.engine.induce.select.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Joins two selectors, for a list whose items are of two kinds. */
final class Unions {
  private static final int MOST_PARTS = 10;

  private Unions() {}

  /**
   * @param parts readings of markup that each give some of the wanted items, and nothing else
   */
  static List<Option> of(Search search, List<Option> parts, List<String> wanted) {
    List<Option> best =
        parts.stream()
            .sorted(
                comparingDouble(part -> part.cost() - 2.0 * part.items().size() / wanted.size()))
            .limit(MOST_PARTS)
            .toList();
    List<Option> unions = new ArrayList<>();
    for (int i = 0; i < best.size(); i++) {
      for (Option second : best.subList(i + 1, best.size())) {
        Option first = best.get(i);
        if (first.items().size() + second.items().size() == wanted.size()) {
          union(first, second, wanted).ifPresent(unions::add);
        }
      }
    }
    return unions.stream().sorted(Option.BEST_FIRST).filter(search::holds).limit(1).toList();
  }

  private static Optional<Option> union(Option first, Option second, List<String> wanted) {
    if (first.reading().source() instanceof Nodes(List<Hop> one, Take take, _)
        && second.reading().source() instanceof Nodes(List<Hop> other, _, _)
        && one.getFirst() instanceof Hop.Find(Selector left)
        && other.getFirst() instanceof Hop.Find(Selector right)) {
      double cost = Math.max(first.cost(), second.cost()) + 1.5;
      Hop both = new Hop.Find(new Selector(left.css() + ", " + right.css(), cost));
      return Optional.of(
          new Option(
              new Reading(new Nodes(List.of(both), take, true), first.reading().chain()),
              wanted,
              "",
              cost));
    }
    return Optional.empty();
  }
}
