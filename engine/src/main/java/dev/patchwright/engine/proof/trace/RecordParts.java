package dev.patchwright.engine.proof.trace;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Gives each record of a list its part of the page. Found one by one, the parts differ with what a
 * record happens to hold; here they are made to follow the majority, so that they can be compared.
 */
final class RecordParts {
  private static final int MOST_PLACES = 16;
  private static final int LONGEST_RUN = 12;
  private static final int LONGEST_LEAD = 4;
  private static final int MOST_LINEAGES = 3;

  private final IndexedPage page;
  private final List<Row> rows;

  /** Of each record: each field's value, or its first item. */
  private final List<List<String>> values;

  private final List<Optional<Region>> parts;
  private final Set<Element> taken = new HashSet<>();

  private RecordParts(IndexedPage page, List<Row> rows) {
    this.page = page;
    this.rows = rows;
    values = rows.stream().map(Row::firstItems).toList();
    parts = new ArrayList<>(Regions.of(page, rows));
  }

  static List<Optional<Region>> of(IndexedPage page, List<Row> rows) {
    RecordParts parts = new RecordParts(page, rows);
    parts.climb();
    parts.levelOut();
    parts.cutIntoRuns();
    return parts.parts;
  }

  private static int median(IntStream numbers) {
    int[] sorted = numbers.sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
  }

  /** The only row under a heading would otherwise have the heading and the list for its own. */
  private void levelOut() {
    Map<Integer, String> lineages = new LinkedHashMap<>();
    forEachRun((record, run) -> lineages.put(record, run.lineage()));
    Multiset<String> votes = LinkedHashMultiset.create(lineages.values());
    if (votes.elementSet().size() < 2) {
      return;
    }
    String usual = Collections.max(votes.elementSet(), comparingInt(votes::count));
    String deepest =
        votes.elementSet().stream()
            .filter(other ->
                other.endsWith("<" + usual)
                    && votes.count(other) > 1
                    && 3 * votes.count(other) >= votes.count(usual))
            .findFirst()
            .orElse(usual);
    forEachRun((record, run) ->
        taken.addAll(deepest.equals(lineages.get(record)) ? run.elements() : List.of()));
    forEachRun((record, run) ->
        (deepest.equals(lineages.get(record))
                ? Optional.<Element>empty()
                : counterpart(record, run, deepest))
            .ifPresent(element -> {
              taken.add(element);
              parts.set(record, Optional.of(Region.of(element)));
            }));
  }

  private Optional<Element> counterpart(int record, Region.Run run, String lineage) {
    return fullest(record, lineage)
        .filter(element -> {
          long held = held(record, Region.of(element));
          return held >= held(record, run)
              || (run.elements().stream().anyMatch(top -> page.contains(top, element))
                  && 2 * held >= held(record, run));
        });
  }

  /** A row that gives two records, or has a stray link to another, is found as a mere cell. */
  private void climb() {
    Map<Integer, Region.Run> partial = new LinkedHashMap<>();
    Set<String> whole = new LinkedHashSet<>();
    forEachRun((record, run) -> {
      if (!isWhole(record)) {
        partial.put(record, run);
      } else if (whole.size() < MOST_LINEAGES) {
        whole.add(run.lineage());
      }
    });
    for (String lineage : whole) {
      Map<Integer, Element> wider = new LinkedHashMap<>();
      partial.forEach((record, run) -> {
        if (run.lineage().endsWith("<" + lineage)) {
          fullest(record, lineage)
              .filter(element -> held(record, Region.of(element)) > held(record, run))
              .ifPresent(element -> wider.put(record, element));
        }
      });
      adoptUnlessGroups(wider);
    }
  }

  private void adoptUnlessGroups(Map<Integer, Element> wider) {
    Map<Element, Integer> first = new HashMap<>();
    Set<Element> groups = new HashSet<>();
    wider.forEach((record, element) -> {
      if (!mostlyAlike(record, first.computeIfAbsent(element, _ -> record))) {
        groups.add(element);
      }
    });
    if (2 * groups.size() < first.size()) {
      Maps.filterValues(wider, element -> !groups.contains(element))
          .forEach((record, element) -> parts.set(record, Optional.of(Region.of(element))));
    }
  }

  /** Records that differ in most of their values are a group of rows, and not one row. */
  private boolean mostlyAlike(int record, int other) {
    return 2 * values.get(record).stream().filter(values.get(other)::contains).count()
        > values.get(record).size();
  }

  /** The free element of this lineage that holds the most of the record. */
  private Optional<Element> fullest(int record, String lineage) {
    long depth = lineage.chars().filter(c -> c == '<').count();
    return values.get(record).stream()
        .map(page::find)
        .filter(places -> places.size() <= MOST_PLACES)
        .flatMap(List::stream)
        .flatMap(place ->
            Stream.concat(Stream.of(place.element()), place.element().parents().stream())
                .toList()
                .reversed()
                .stream()
                .skip(depth)
                .limit(1))
        .distinct()
        .filter(element -> !taken.contains(element) && Region.of(element).lineage().equals(lineage))
        .max(comparingLong(element -> held(record, Region.of(element))));
  }

  /**
   * Where rows have no container, a record is a run of siblings around the one that holds its key.
   * The siblings are cut in the one way that gives the most records their values.
   */
  private void cutIntoRuns() {
    Key key = Key.infer(rows);
    Map<Integer, Element> cores = new LinkedHashMap<>();
    forEachRun((record, run) -> cores.put(record, coreOf(run, key.of(rows.get(record)))));
    taken.clear();
    taken.addAll(cores.values());
    int period =
        median(
            cores.values().stream()
                .mapToInt(
                    core -> 1 + beside(core, Element::nextElementSibling, LONGEST_RUN).size()));
    if (period < 2 || cores.keySet().stream().allMatch(this::isWhole)) {
      return;
    }
    Map<Integer, Region.Run> best =
        IntStream.range(0, Math.min(period, LONGEST_LEAD + 1))
            .mapToObj(lead -> cut(cores, lead))
            .max(
                comparingLong(runs ->
                    runs.entrySet().stream()
                        .mapToLong(run -> fit(run.getKey(), run.getValue()))
                        .sum()))
            .orElseThrow();
    Map<Integer, Integer> needed =
        Maps.toMap(best.keySet(), record -> needed(record, requireNonNull(best.get(record))));
    int usual = median(needed.values().stream().mapToInt(length -> length));
    best.forEach((record, run) ->
        parts.set(
            record,
            Optional.of(
                new Region.Run(
                    run.elements().stream()
                        .limit(Math.max(usual, requireNonNull(needed.get(record))))
                        .toList()))));
  }

  /**
   * How many of the record's values the run holds and then, to break ties, in how many elements.
   */
  private long fit(int record, Region.Run run) {
    return LONGEST_RUN * held(record, run)
        + run.elements().stream().filter(element -> held(record, Region.of(element)) > 0).count();
  }

  private boolean isWhole(int record) {
    Region part = parts.get(record).orElseThrow();
    return part.parts().size() == 1 && held(record, part) == values.get(record).size();
  }

  private Element coreOf(Region.Run run, List<String> key) {
    return run.elements().stream()
        .filter(element ->
            key.stream().anyMatch(value -> !page.find(value, Region.of(element)).isEmpty()))
        .findFirst()
        .orElse(run.head());
  }

  private Map<Integer, Region.Run> cut(Map<Integer, Element> cores, int lead) {
    Map<Integer, List<Element>> leads =
        Maps.toMap(
            cores.keySet(),
            record ->
                beside(requireNonNull(cores.get(record)), Element::previousElementSibling, lead)
                    .reversed());
    Set<Element> leading = leads.values().stream().flatMap(List::stream).collect(toSet());
    return Maps.toMap(
        cores.keySet(),
        record -> {
          Element core = requireNonNull(cores.get(record));
          List<Element> run = new ArrayList<>(requireNonNull(leads.get(record)));
          run.add(core);
          beside(core, Element::nextElementSibling, LONGEST_RUN).stream()
              .takeWhile(next -> !leading.contains(next))
              .forEach(run::add);
          return new Region.Run(run);
        });
  }

  /** How many of the run's elements it takes to hold what it has of the record. */
  private int needed(int record, Region.Run run) {
    long all = held(record, run);
    return IntStream.rangeClosed(1, run.elements().size())
        .filter(length -> held(record, new Region.Run(run.elements().subList(0, length))) == all)
        .findFirst()
        .orElse(1);
  }

  /** The siblings on one side, up to the next record's. */
  private List<Element> beside(Element core, Function<Element, @Nullable Element> step, int most) {
    List<Element> siblings = new ArrayList<>();
    for (Element next = step.apply(core);
        next != null && siblings.size() < most && !taken.contains(next);
        next = step.apply(next)) {
      siblings.add(next);
    }
    return siblings;
  }

  private long held(int record, Region region) {
    return values.get(record).stream().filter(value -> !page.find(value, region).isEmpty()).count();
  }

  private void forEachRun(BiConsumer<Integer, Region.Run> action) {
    for (int record = 0; record < parts.size(); record++) {
      if (parts.get(record).orElse(null) instanceof Region.Run run) {
        action.accept(record, run);
      }
    }
  }
}
