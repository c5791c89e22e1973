package dev.patchwright.engine.proof;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Gives each record of a list its part of the page. Found one by one, the parts differ with what a
 * record happens to hold; here they are made to follow the majority, so that they can be compared.
 */
final class RecordParts {
  private static final int MOST_PLACES = 16;
  private static final int LONGEST_RUN = 12;

  private final IndexedPage page;
  private final List<Row> rows;
  private final List<Optional<Region>> parts;
  private final Set<Element> taken = new HashSet<>();

  private RecordParts(IndexedPage page, List<Row> rows) {
    this.page = page;
    this.rows = rows;
    parts = new ArrayList<>(Regions.of(page, rows));
  }

  static List<Optional<Region>> of(IndexedPage page, List<Row> rows) {
    RecordParts parts = new RecordParts(page, rows);
    parts.trimLeads();
    parts.levelOut();
    parts.takeInTails();
    return parts.parts;
  }

  /** A record that shares a date with the one before it may have been given that one's tail. */
  private void trimLeads() {
    Map<Integer, Integer> leads = new HashMap<>();
    forEachRun(
        (record, run) -> leads.put(record, run.elements().size() == 1 ? 0 : coreOf(record, run)));
    int usual = median(leads.values().stream().mapToInt(lead -> lead));
    forEachRun(
        (record, run) ->
            parts.set(
                record,
                Optional.of(
                    new Region.Run(
                        run.elements()
                            .subList(
                                Math.max(0, requireNonNull(leads.get(record)) - usual),
                                run.elements().size())))));
  }

  /** Which of the run's elements holds the most of the record. */
  private int coreOf(int record, Region.Run run) {
    return IntStream.range(0, run.elements().size())
        .boxed()
        .max(comparingLong(i -> held(record, Region.of(run.elements().get(i)))))
        .orElse(0);
  }

  private static int median(IntStream numbers) {
    int[] sorted = numbers.sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
  }

  /** The only row under a heading would otherwise have the heading and the list for its own. */
  private void levelOut() {
    Map<Integer, String> lineages = new LinkedHashMap<>();
    forEachRun((record, run) -> lineages.put(record, Columns.lineage(run)));
    Multiset<String> votes = LinkedHashMultiset.create(lineages.values());
    if (votes.elementSet().size() < 2) {
      return;
    }
    String usual = Collections.max(votes.elementSet(), comparingInt(votes::count));
    String deepest =
        votes.elementSet().stream()
            .filter(
                other ->
                    other.endsWith("<" + usual)
                        && votes.count(other) > 1
                        && 3 * votes.count(other) >= votes.count(usual))
            .findFirst()
            .orElse(usual);
    forEachRun(
        (record, run) ->
            taken.addAll(deepest.equals(lineages.get(record)) ? run.elements() : List.of()));
    forEachRun(
        (record, run) ->
            (deepest.equals(lineages.get(record))
                    ? Optional.<Element>empty()
                    : counterpart(record, run, deepest))
                .ifPresent(
                    element -> {
                      taken.add(element);
                      parts.set(record, Optional.of(Region.of(element)));
                    }));
  }

  private Optional<Element> counterpart(int record, Region.Run run, String lineage) {
    long depth = lineage.chars().filter(c -> c == '<').count();
    return values(record).stream()
        .map(page::find)
        .filter(places -> places.size() <= MOST_PLACES)
        .flatMap(List::stream)
        .flatMap(
            place ->
                Stream.concat(Stream.of(place.element()), place.element().parents().stream())
                    .toList()
                    .reversed()
                    .stream()
                    .skip(depth)
                    .limit(1))
        .filter(
            element ->
                !taken.contains(element) && Columns.lineage(Region.of(element)).equals(lineage))
        .max(comparingLong(element -> held(record, Region.of(element))))
        .filter(
            element ->
                held(record, Region.of(element)) >= held(record, run)
                    || (run.elements().stream().anyMatch(top -> page.contains(top, element))
                        && 2 * held(record, Region.of(element)) >= held(record, run)));
  }

  /** Where rows have no container, a record goes on in the siblings after its first element. */
  private void takeInTails() {
    taken.clear();
    forEachRun((_, run) -> taken.addAll(run.elements()));
    Map<Integer, List<Element>> longer = new HashMap<>();
    forEachRun((record, run) -> longer.put(record, withTail(record, run)));
    int usual = median(longer.values().stream().mapToInt(List::size));
    if (usual > 1) {
      forEachRun(
          (record, run) ->
              parts.set(
                  record,
                  Optional.of(
                      new Region.Run(
                          following(
                              run, Math.max(usual, requireNonNull(longer.get(record)).size()))))));
    }
  }

  private List<Element> withTail(int record, Region.Run run) {
    List<Element> all = following(run, LONGEST_RUN);
    int length = run.elements().size();
    for (String value : all.size() == length ? List.<String>of() : values(record)) {
      if (page.find(value, run).isEmpty()) {
        int holder =
            IntStream.range(0, all.size())
                .filter(i -> !page.find(value, Region.of(all.get(i))).isEmpty())
                .findFirst()
                .orElse(0);
        length = Math.max(length, holder + 1);
      }
    }
    return all.subList(0, length);
  }

  private List<Element> following(Region.Run run, int length) {
    List<Element> elements = new ArrayList<>(run.elements());
    Element next = elements.getLast().nextElementSibling();
    while (next != null && elements.size() < length && !taken.contains(next)) {
      elements.add(next);
      next = next.nextElementSibling();
    }
    return elements;
  }

  private long held(int record, Region region) {
    return values(record).stream().filter(value -> !page.find(value, region).isEmpty()).count();
  }

  private List<String> values(int record) {
    return rows.get(record).fields().values().stream()
        .flatMap(value -> value.plainItems().stream().limit(1))
        .toList();
  }

  private void forEachRun(BiConsumer<Integer, Region.Run> action) {
    for (int record = 0; record < parts.size(); record++) {
      if (parts.get(record).orElse(null) instanceof Region.Run run) {
        action.accept(record, run);
      }
    }
  }
}
