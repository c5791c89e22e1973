package dev.patchwright.engine.induce.list;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.select.Spread;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Finds the pools whose units hold the examples, one each. */
final class LayoutSearch {
  private static final int WINDOW = 40;
  private static final int MOST_POOLS = 60;
  private static final int MOST_CHECKED = 400;

  private static final double WHOLLY_HELD = 0.9;

  private LayoutSearch() {}

  /** The most promising first, judged by a few stretches of the examples. */
  static List<Layout> of(Pools pools, Lesson lesson, Aligner aligner) {
    List<Example> present = lesson.examples().stream().filter(aligner::isPresent).toList();
    // Neighbours must be among them, or a group of rows would pass for one row.
    List<Example> sample = Spread.stretches(present, WINDOW);
    List<Layout> layouts = ranked(pools, sample, aligner);
    if (layouts.isEmpty() || sample.size() == present.size()) {
      return layouts;
    }
    // A few rows of another build, which the sample lacks, may call for a wider pool.
    Set<Example> covered = Sets.newIdentityHashSet();
    covered.addAll(sample);
    List<Example> checked =
        present.size() > MOST_CHECKED ? Spread.stretches(present, MOST_CHECKED) : present;
    covered.addAll(aligner.align(layouts.getFirst().pool(), checked).values());
    List<Example> strays =
        Spread.of(
            checked.stream().filter(example -> !covered.contains(example)).toList(), WINDOW / 4);
    return strays.isEmpty()
        ? layouts
        : ranked(pools, Stream.concat(sample.stream(), strays.stream()).toList(), aligner);
  }

  private static List<Layout> ranked(Pools pools, List<Example> examples, Aligner aligner) {
    Set<Set<Region>> seen = new HashSet<>();
    Map<List<Object>, Layout> layouts = new LinkedHashMap<>();
    Consumer<Layout> keep =
        layout -> {
          if (!layout.rows().isEmpty()
              && seen.add(
                  layout.rows().keySet().stream().map(layout.pool()::region).collect(toSet()))) {
            layouts.merge(layout.signature(), layout, Layout::orWrapper);
          }
        };
    kinds(pools, examples, aligner).stream()
        .map(kind -> Layout.of(pools.of(kind), examples, aligner))
        .forEach(keep);
    layouts.values().stream()
        .max(
            comparingInt((Layout layout) -> layout.rows().size()).thenComparingDouble(Layout::held))
        .filter(fullest -> fullest.rows().size() > 1 && fullest.held() < WHOLLY_HELD)
        .map(fullest -> Layout.of(fullest.pool().widened(), examples, aligner))
        .filter(wider -> wider.held() >= WHOLLY_HELD)
        .ifPresent(keep);
    return layouts.values().stream()
        .sorted(
            comparingDouble(Layout::promise)
                .reversed()
                // With few examples a group of rows, or a wrapper that some rows lack, promises as
                // much as a row.
                .thenComparingLong(
                    layout -> examples.size() < WINDOW / 4 ? -Math.round(layout.likeUnits()) : 0)
                .thenComparingDouble(layout -> layout.pool().costOfNaming(layout.first())))
        .toList();
  }

  /** The kinds of what stands around the examples' values, innermost first. */
  private static List<Pools.Kind> kinds(Pools pools, List<Example> examples, Aligner aligner) {
    SetMultimap<Pools.Kind, Region> units = LinkedHashMultimap.create();
    Multiset<Pools.Kind> holders = HashMultiset.create();
    Map<Region, List<Pools.Kind>> kindsOf = new HashMap<>();
    for (Example example : examples) {
      Set<Pools.Kind> own = new HashSet<>();
      for (Place place : aligner.anchors(example)) {
        for (Optional<Region> at = Optional.of(Region.around(place));
            at.isPresent();
            at = at.get().parent()) {
          for (Pools.Kind kind : kindsOf.computeIfAbsent(at.get(), pools::kindsOf)) {
            units.put(kind, at.get());
            own.add(kind);
          }
        }
      }
      holders.addAll(own);
    }
    ToIntFunction<Pools.Kind> reach = kind -> Math.min(holders.count(kind), units.get(kind).size());
    int most = units.keySet().stream().mapToInt(reach).max().orElse(0);
    return units.keySet().stream()
        .filter(kind -> 2 * reach.applyAsInt(kind) > most)
        .limit(MOST_POOLS)
        .toList();
  }
}
