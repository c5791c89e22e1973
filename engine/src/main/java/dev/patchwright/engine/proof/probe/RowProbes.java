package dev.patchwright.engine.proof.probe;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Streams;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.JsonSpot;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.proof.trace.RecordMarks;
import dev.patchwright.engine.proof.trace.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Adds, removes and reorders rows, and takes a value out of one. */
final class RowProbes {
  private static final int MOST_TRIED = 40;
  private static final int MOST_PLACES = 12;

  /**
   * A record that can be moved about.
   *
   * @param regions its row in each list that has it, as when JSON repeats what the page shows
   * @param words those that set it apart from every other record
   */
  private record Movable(int record, List<Region> regions, List<String> words) {}

  private final Sources sources;
  private final IndexedPage page;
  private final Vocabulary vocabulary;
  private final List<String> fields;
  private final RecordMarks marks;
  private final Map<Element, Boolean> spanned = new HashMap<>();

  private RowProbes(Sources sources, Vocabulary vocabulary, List<String> fields) {
    this.sources = sources;
    this.vocabulary = vocabulary;
    this.fields = fields;
    page = sources.page();
    marks = new RecordMarks(sources);
  }

  static List<Probe> plan(Sources sources, Vocabulary vocabulary, List<String> fields) {
    if (sources.oneThing()) {
      return List.of();
    }
    RowProbes probes = new RowProbes(sources, vocabulary, fields);
    Set<Region> claimed = new HashSet<>();
    List<Movable> rows =
        IntStream.range(0, Math.min(MOST_TRIED, sources.rows().size()))
            .mapToObj(probes::movable)
            .flatMap(Optional::stream)
            .filter(row -> row.regions().stream().allMatch(claimed::add))
            .limit(6)
            .toList();
    return rows.isEmpty()
        ? List.of()
        : Stream.concat(Stream.of(probes.shuffled(rows)), probes.gap(rows.getFirst()).stream())
            .toList();
  }

  private Optional<Movable> movable(int record) {
    Region region = sources.region(record).orElse(null);
    if (region == null || !standsAlone(region, record)) {
      return Optional.empty();
    }
    Set<Region> regions = new LinkedHashSet<>(List.of(region));
    for (String mark : marks.of(record)) {
      page.find(mark).stream()
          .limit(MOST_PLACES)
          .map(Region::around)
          .filter(start -> sources.owner(start).isEmpty())
          .flatMap(start -> twin(start, record).stream())
          .forEach(regions::add);
    }
    List<String> words =
        marks.of(record).stream()
            .flatMap(mark -> vocabulary.choose(mark, record).stream())
            .toList();
    boolean fit = !words.isEmpty() && regions.stream().allMatch(this::isListed);
    return fit ? Optional.of(new Movable(record, List.copyOf(regions), words)) : Optional.empty();
  }

  /** A row that lends a value to the next one, or shares its element, can't go without harm. */
  private boolean standsAlone(Region region, int record) {
    int next = Math.min(record + 1, sources.rows().size() - 1);
    boolean lends =
        fields.stream()
            .flatMap(field -> sources.of(next, field).places().stream())
            .anyMatch(place ->
                next != record
                    && sources.owner(Region.around(place)).equals(OptionalInt.of(record)));
    return sources.hasOwnRow(record) && !lends && !marks.holdsAnother(region, record);
  }

  private Optional<Region> twin(Region start, int record) {
    Region level = start;
    while (level.parent().isPresent() && !marks.holdsAnother(level.parent().get(), record)) {
      level = level.parent().get();
    }
    boolean row =
        level.parent().isPresent()
            && !marks.holdsAnother(level, record)
            && isListed(level)
            && Regions.likeSiblings(page, level).size() > 1;
    return row ? Optional.of(level) : Optional.empty();
  }

  /** A cell that spans rows counts them, so such a table can't simply gain or lose one. */
  private boolean isListed(Region region) {
    return switch (region) {
      case Region.InJson(JsonSpot spot) -> spot.index() >= 0 && spot.node().isContainerNode();
      case Region.Run run -> {
        Element list = run.head().parent();
        yield list != null
            && !list.nameIs("html")
            && !(run.head().nameIs("tr") && spanned.computeIfAbsent(list, this::spansRows));
      }
    };
  }

  private boolean spansRows(Element table) {
    return page.subtree(table).stream()
        .anyMatch(cell -> cell.hasAttr("rowspan") && !cell.attr("rowspan").equals("1"));
  }

  private Probe shuffled(List<Movable> rows) {
    PageCopy copy = new PageCopy(page);
    List<Row> expected = new ArrayList<>(sources.rows());
    List<Movable> repeated = rows.subList(0, Math.min(2, Math.max(1, rows.size() - 1)));
    Renaming renaming =
        vocabulary.renaming(repeated.stream().flatMap(row -> row.words().stream()).toList());
    for (Movable row : repeated) {
      row.regions().forEach(region -> copy.repeat(region, renaming));
      expected.add(sources.rows().get(row.record()));
    }
    if (rows.size() >= 5 && canSwap(rows.get(3), rows.get(4))) {
      Streams.forEachPair(
          rows.get(3).regions().stream(), rows.get(4).regions().stream(), copy::move);
    }
    if (rows.size() >= 3) {
      rows.get(2).regions().forEach(copy::remove);
      expected.remove(rows.get(2).record());
    }
    return new Probe(
        Probe.Type.ROWS,
        copy.toPage(),
        Set.of(),
        after ->
            after.size() != expected.size()
                ? List.of(new Probe.Lapse(Probe.Type.ROWS, null))
                : lapses(Probe.Type.ROWS, field -> sameColumn(expected, after, field, renaming)));
  }

  /** A new row's dates and numbers may hold a changed word, in a spelling that can't be undone. */
  private boolean sameColumn(List<Row> expected, List<Row> after, String field, Renaming renaming) {
    int strays =
        Multisets.difference(
                Probe.column(expected, field, text -> text),
                Probe.column(after, field, renaming::undo))
            .size();
    return strays == 0
        || (strays <= 2
            && sources.kind(field).respelt()
            && IntStream.range(0, Math.min(MOST_TRIED, sources.rows().size()))
                .mapToObj(record -> sources.of(record, field).places())
                .flatMap(List::stream)
                .anyMatch(place -> renaming.touches(place.written())));
  }

  private boolean canSwap(Movable a, Movable b) {
    return Lists.transform(a.regions(), Region::parent)
            .equals(Lists.transform(b.regions(), Region::parent))
        && fields.stream()
            .filter(field ->
                sources.of(a.record(), field).way() == Sources.Way.SHARED
                    || sources.of(b.record(), field).way() == Sources.Way.SHARED)
            .allMatch(field -> sources.of(a.record(), field).equals(sources.of(b.record(), field)));
  }

  /** Whatever becomes of the row with the gap, the other rows must stay as they were. */
  private Optional<Probe> gap(Movable row) {
    Region region = row.regions().getFirst();
    List<Slot> dropped =
        fields.stream()
            .filter(field ->
                !marks
                    .of(row.record())
                    .subList(0, 1)
                    .contains(sources.rows().get(row.record()).get(field).plain()))
            .map(field -> sources.of(row.record(), field))
            .filter(source -> source.way() == Sources.Way.OWN)
            .flatMap(source -> source.places().stream().limit(1).map(Place::slot))
            .filter(slot ->
                isLeafOf(slot, region)
                    && page.find(marks.of(row.record()).getFirst(), Region.around(slot)).isEmpty())
            .distinct()
            .toList();
    if (dropped.isEmpty() || row.regions().size() > 1) {
      return Optional.empty();
    }
    PageCopy copy = new PageCopy(page);
    dropped.forEach(copy::drop);
    List<Row> others = new ArrayList<>(sources.rows());
    others.remove(row.record());
    return Optional.of(
        new Probe(
            Probe.Type.GAP,
            copy.toPage(),
            Set.of(),
            after ->
                lapses(
                    Probe.Type.GAP,
                    field ->
                        Multisets.containsOccurrences(
                            marked(after, field, row), marked(others, field, row)))));
  }

  private static boolean isLeafOf(Slot slot, Region region) {
    return slot instanceof Slot.JsonLeaf
        || (region instanceof Region.Run run
            && !run.elements().contains(slot.element())
            && !slot.element().equals(run.head().parent()));
  }

  /** Each value beside its record's mark, so that a column which slips by one row shows. */
  private Multiset<String> marked(List<Row> rows, String field, Movable model) {
    String identity = marks.fields(model.record()).getFirst();
    return rows.stream()
        .map(row -> row.get(identity).plain() + "\n" + row.get(field).plain())
        .collect(toCollection(HashMultiset::create));
  }

  private List<Probe.Lapse> lapses(Probe.Type type, Predicate<String> holds) {
    return fields.stream()
        .filter(holds.negate())
        .map(field -> new Probe.Lapse(type, field))
        .toList();
  }
}
