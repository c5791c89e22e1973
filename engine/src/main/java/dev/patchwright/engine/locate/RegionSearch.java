package dev.patchwright.engine.locate;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Finds the regions of rows. From the places of a row's rarest values it climbs while that takes in
 * more of the row, and stops short of any other row.
 */
final class RegionSearch {
  private static final int MOST_STARTS = 16;
  private static final int MOST_ITEMS = 3;
  private static final int LONGEST_RUN = 12;

  /** The places of each of a row's values that the page has, the rarest value first. */
  private record Clues(List<List<Place>> values, List<String> marks) {}

  private record Fit(Region region, int held) {}

  private final IndexedPage page;
  private final List<Clues> clues;
  private final Map<Place, Clues> markedBy = new HashMap<>();
  private final List<Place> markPlaces;

  RegionSearch(IndexedPage page, List<Row> rows) {
    this.page = page;
    List<List<String>> values = rows.stream().map(RegionSearch::valuesOf).toList();
    Multiset<String> uses = HashMultiset.create(Iterables.concat(values));
    clues = values.stream().map(row -> clues(row, uses)).toList();
    for (Clues row : clues) {
      row.marks().stream()
          .limit(1)
          .flatMap(mark -> page.find(mark).stream().limit(MOST_STARTS))
          .forEach(place -> markedBy.putIfAbsent(place, row));
    }
    markPlaces = page.inOrder(markedBy.keySet().stream());
  }

  /**
   * Where a row stands twice, as in a "most viewed" box, the kind of region that most rows have
   * wins.
   */
  List<Optional<Region>> regions() {
    List<List<Region>> best = clues.stream().map(this::bestRegions).toList();
    Multiset<String> votes = HashMultiset.create();
    best.forEach(regions -> regions.stream().map(Region::lineage).distinct().forEach(votes::add));
    Set<Region> taken = new HashSet<>();
    List<Optional<Region>> chosen = new ArrayList<>();
    for (List<Region> regions : best) {
      Optional<Region> region =
          regions.stream()
              .max(
                  Comparator.<Region>comparingInt(each -> votes.count(each.lineage()))
                      .thenComparing(each -> each instanceof Region.Run)
                      .thenComparing(each -> !taken.contains(each)));
      region.ifPresent(taken::add);
      chosen.add(region);
    }
    return chosen;
  }

  private static List<String> valuesOf(Row row) {
    return row.fields().values().stream()
        .filter(value -> !(value instanceof Value.Bool))
        .flatMap(value -> value.plainItems().stream().limit(MOST_ITEMS))
        .distinct()
        .toList();
  }

  /** A row's marks are those of its two rarest values that no other row has. */
  private Clues clues(List<String> row, Multiset<String> uses) {
    List<String> present =
        row.stream()
            .filter(value -> !page.find(value).isEmpty())
            .sorted(
                Comparator.<String, Boolean>comparing(value -> value.length() < 4)
                    .thenComparingInt(uses::count)
                    .thenComparingInt(value -> page.find(value).size()))
            .toList();
    boolean marked =
        !present.isEmpty()
            && uses.count(present.getFirst()) == 1
            && 2 * present.size() >= row.size();
    return new Clues(
        present.stream().map(page::find).toList(),
        marked
            ? present.stream().limit(2).filter(value -> uses.count(value) == 1).toList()
            : List.of());
  }

  private List<Region> bestRegions(Clues row) {
    List<Fit> fits =
        row.values().stream()
            .limit(2)
            .flatMap(places -> places.stream().limit(MOST_STARTS))
            .map(Region::around)
            .distinct()
            .map(start -> climb(start, row))
            .distinct()
            .toList();
    // One text may hold several rows, as the text of a JSON document does.
    List<Fit> own =
        fits.size() == 1
            ? fits
            : fits.stream().filter(fit -> !holdsAnother(fit.region(), row)).toList();
    List<Fit> fitting = own.isEmpty() ? fits : own;
    // Among equals the rarest value decides: the others may be a heading that many rows share.
    ToIntFunction<Fit> worth =
        fit ->
            2 * fit.held() + (page.within(row.values().getFirst(), fit.region()).isEmpty() ? 0 : 1);
    int most = fitting.stream().mapToInt(worth).max().orElse(0);
    return fitting.stream()
        .filter(fit -> worth.applyAsInt(fit) == most)
        .map(fit -> widen(fit.region(), row))
        .distinct()
        .toList();
  }

  private Fit climb(Region start, Clues row) {
    Fit best = new Fit(start, held(start, row));
    for (Region level = start; best.held() < row.values().size(); ) {
      Fit fit = withNeighbours(level, row);
      best = fit.held() > best.held() ? fit : best;
      Optional<Region> parent = level.parent();
      boolean wholeRow = 2 * fit.held() > row.values().size() && repeats(level, 4);
      if (wholeRow
          || parent.isEmpty()
          || holdsAnother(parent.get(), row)
          || isOutermost(parent.get())) {
        break;
      }
      level = parent.get();
    }
    return best;
  }

  /** The region itself or, where it alternates with other siblings, the run that holds more. */
  private Fit withNeighbours(Region region, Clues row) {
    Fit best = new Fit(region, held(region, row));
    if (best.held() == row.values().size()
        || !(region instanceof Region.Run run)
        || !repeats(region, 2)) {
      return best;
    }
    List<Element> before = strangers(run.head(), Element::previousElementSibling);
    List<Element> after = strangers(run.head(), Element::nextElementSibling);
    for (int lead = 0; lead <= before.size(); lead++) {
      List<Element> elements = new ArrayList<>(before.subList(0, lead).reversed());
      elements.add(run.head());
      // What leads this row also leads the next one, so it is not this row's tail.
      Set<Element> leaders =
          new HashSet<>(
              before.subList(0, lead).stream()
                  .map(leader -> page.families().of(leader).getFirst())
                  .toList());
      after.stream()
          .takeWhile(next -> !leaders.contains(page.families().of(next).getFirst()))
          .forEach(elements::add);
      Region candidate = new Region.Run(elements);
      int held = held(candidate, row);
      if (held > best.held() && !holdsAnother(candidate, row)) {
        best = new Fit(candidate, held);
      }
    }
    return best;
  }

  /** The siblings in one direction, up to the next one that is built like the element. */
  private List<Element> strangers(Element element, Function<Element, @Nullable Element> step) {
    Element founder = page.families().of(element).getFirst();
    List<Element> strangers = new ArrayList<>();
    Element next = step.apply(element);
    while (next != null
        && strangers.size() < LONGEST_RUN
        && !page.families().of(next).getFirst().equals(founder)) {
      strangers.add(next);
      next = step.apply(next);
    }
    return strangers;
  }

  /** The values may all sit in an inner wrapper: the row is the part around it that repeats. */
  private Region widen(Region core, Clues row) {
    Region level = core;
    while (true) {
      Optional<Region> parent = level.parent();
      if (parent.isEmpty() || isOutermost(parent.get())) {
        return repeats(level, 2) ? level : core;
      }
      if (holdsAnother(parent.get(), row)
          || (repeats(level, 2) && !isCellOfRow(level, parent.get(), row))) {
        return level;
      }
      level = parent.get();
    }
  }

  /**
   * Plain cells can be built alike too, but the other rows are beside their parent, not beside
   * them.
   */
  private boolean isCellOfRow(Region region, Region parent, Clues row) {
    return region instanceof Region.Run run
        && run.elements().size() == 1
        && page.subtree(run.head()).size() <= 2
        && !run.head().nameIs("li")
        && repeats(parent, 3)
        && parent.parent().filter(list -> holdsAnother(list, row)).isPresent();
  }

  private boolean repeats(Region region, int times) {
    return switch (region) {
      case Region.Run run ->
          !run.head().nameIs("td")
              && !run.head().nameIs("th")
              && page.families().of(run.head()).size() >= times;
      case Region.InJson(JsonSpot spot) -> spot.index() >= 0 && spot.node().isObject();
    };
  }

  private static boolean isOutermost(Region region) {
    return region instanceof Region.Run run && run.head().nameIs("html");
  }

  private int held(Region region, Clues row) {
    int held = 0;
    for (List<Place> places : row.values()) {
      held += page.within(places, region).isEmpty() ? 0 : 1;
    }
    return held;
  }

  private boolean holdsAnother(Region region, Clues row) {
    for (Place place : page.within(markPlaces, region)) {
      Clues other = requireNonNull(markedBy.get(place));
      if (!other.marks().equals(row.marks())
          && other.marks().stream().noneMatch(mark -> page.find(mark, region).isEmpty())) {
        return true;
      }
    }
    return false;
  }
}
