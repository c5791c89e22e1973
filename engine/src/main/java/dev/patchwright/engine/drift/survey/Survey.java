package dev.patchwright.engine.drift.survey;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** A page with the rows that were read from it, and where on it they stand. */
public final class Survey {
  /** Rows are located a few neighbours at a time, and only when a sign asks for them. */
  private static final int BLOCK = 8;

  private static final int SAMPLE = 24;

  private final IndexedPage page;
  private final List<Row> rows;
  private final boolean single;
  private final Supplier<List<Integer>> watched;
  private final Map<Integer, List<Optional<Region>>> blocks = new HashMap<>();
  private final Supplier<List<Region>> located = Suppliers.memoize(this::locateAll);
  private final Supplier<List<Region>> unread = Suppliers.memoize(this::findUnread);
  private final Supplier<Set<Region>> lists =
      Suppliers.memoize(
          () -> regions().stream().flatMap(region -> region.parent().stream()).collect(toSet()));
  private final Supplier<Set<String>> rowMarkings = Suppliers.memoize(this::findRowMarkings);
  private final Map<String, Set<Home>> homesByField = new HashMap<>();
  private final Map<String, List<Integer>> samples = new HashMap<>();

  /**
   * @param single whether the page is about one thing, so that all of it is that record's region
   * @param watched the rows that samples are drawn from, in order of preference
   */
  Survey(IndexedPage page, List<Row> rows, boolean single, Supplier<List<Integer>> watched) {
    this.page = page;
    this.rows = rows;
    this.single = single;
    this.watched = watched;
  }

  public IndexedPage page() {
    return page;
  }

  public List<Row> rows() {
    return rows;
  }

  public Optional<Region> region(int row) {
    if (single) {
      return Optional.of(Region.of(page.document()));
    }
    // The row on either side keeps the outer ones' regions from spreading.
    int from = Math.max(0, row / BLOCK * BLOCK - 1);
    int to = Math.min(rows.size(), (row / BLOCK + 1) * BLOCK + 1);
    return blocks
        .computeIfAbsent(from, _ -> Regions.of(page, rows.subList(from, to)))
        .get(row - from);
  }

  public List<Region> regions() {
    return located.get();
  }

  /** The parents of the rows. */
  public Set<Region> lists() {
    return lists.get();
  }

  /** The places of a value in a row's region, but for those that are only a piece of a number. */
  public List<Place> places(int row, String value) {
    return region(row).stream()
        .flatMap(region -> page.find(value, region).stream())
        .filter(
            place -> !cutsNumber(place) && (value.length() > 3 || !Slots.isStyling(place.slot())))
        .toList();
  }

  /** The places of a field's value, or of its first item. */
  public List<Place> placesOf(int row, String field) {
    List<String> items = rows.get(row).get(field).plainItems();
    return items.isEmpty() ? List.of() : places(row, items.getFirst());
  }

  /** Whether the part is one end of the value, and the rest stands by itself in the row. */
  public boolean showsRest(int row, String value, String part) {
    String rest =
        value.startsWith(part)
            ? value.substring(part.length())
            : value.endsWith(part) ? value.substring(0, value.length() - part.length()) : "";
    return rest.length() > 2 && places(row, rest).stream().anyMatch(Place::whole);
  }

  public Home home(int row, Slot slot) {
    return Home.of(page, slot, region(row).orElseThrow());
  }

  public Set<Home> homes(int row, List<Place> places) {
    return places.stream()
        .map(place -> home(row, place.slot()))
        .collect(toCollection(LinkedHashSet::new));
  }

  /** The homes of everything in a row. */
  public Set<Home> rowHomes(int row) {
    return slots(row).stream().map(slot -> home(row, slot)).collect(toSet());
  }

  public List<Slot> slots(int row) {
    return region(row).map(page::slots).orElse(List.of());
  }

  /** Everywhere that the field's value stands in a sample of the rows. */
  public Set<Home> homes(String field) {
    return homesByField.computeIfAbsent(
        field,
        _ ->
            sample(field).stream()
                .flatMap(row -> homes(row, placesOf(row, field)).stream())
                .collect(toSet()));
  }

  /** Some of the watched rows that have the field. */
  public List<Integer> sample(String field) {
    return samples.computeIfAbsent(
        field,
        _ ->
            watched.get().stream()
                .filter(row -> !rows.get(row).get(field).absent())
                .limit(SAMPLE)
                .toList());
  }

  public List<Integer> sampleWhere(String field, IntPredicate test) {
    return sample(field).stream().filter(test::test).toList();
  }

  /** The parts of the page that are built like the rows, or stand among them, and gave no row. */
  public List<Region> unread() {
    return unread.get();
  }

  /** The ordinals of the elements that belong to a row. */
  public BitSet inRows() {
    BitSet ordinals = new BitSet();
    for (Region region : regions()) {
      if (region instanceof Region.Run run) {
        run.elements()
            .forEach(element ->
                ordinals.set(
                    page.ordinal(element), page.ordinal(element) + page.subtree(element).size()));
      }
    }
    return ordinals;
  }

  /** The markings in and around the rows. */
  public Set<String> rowMarkings() {
    return rowMarkings.get();
  }

  private List<Region> locateAll() {
    return IntStream.range(0, rows.size())
        .mapToObj(this::region)
        .flatMap(Optional::stream)
        .toList();
  }

  private Set<String> findRowMarkings() {
    Set<String> markings = new HashSet<>();
    Set<Region> parents = new HashSet<>();
    for (Region region : regions()) {
      markings.addAll(Markings.inside(page, region));
      if (region.parent().map(parents::add).orElse(true)) {
        markings.addAll(Markings.around(region));
      }
    }
    return markings;
  }

  private List<Region> findUnread() {
    List<Region> read = regions();
    if (read.isEmpty()) {
      return List.of();
    }
    Set<Region> near = new LinkedHashSet<>(Regions.likeAnywhere(page, read.get(read.size() / 2)));
    BitSet taken = inRows();
    Set<Element> parents = new LinkedHashSet<>();
    for (Region region : read) {
      if (region instanceof Region.Run run) {

        Optional.ofNullable(run.head().parent())
            .filter(_ -> run.elements().size() == 1)
            .ifPresent(parents::add);
      }
    }
    parents.forEach(list -> list.children().forEach(child -> near.add(Region.of(child))));
    near.removeAll(new HashSet<>(read));
    near.removeIf(region -> region instanceof Region.Run run && overlaps(taken, run.head()));
    return List.copyOf(near);
  }

  private boolean overlaps(BitSet taken, Element element) {
    int first = taken.nextSetBit(page.ordinal(element));
    return first >= 0 && first < page.ordinal(element) + page.subtree(element).size();
  }

  /** The 6 of "6.200" is not on the page, and neither is the 200. */
  private static boolean cutsNumber(Place place) {
    String text = place.slot().text();
    String marks = place.end() - place.start() <= 2 ? ".,/-:" : ".,";
    return joins(text, place.end() - 1, marks) || joins(text, place.start() - 2, marks);
  }

  private static boolean joins(String text, int at, String marks) {
    return at >= 0
        && at + 2 < text.length()
        && Character.isDigit(text.charAt(at))
        && marks.indexOf(text.charAt(at + 1)) >= 0
        && Character.isDigit(text.charAt(at + 2));
  }
}
