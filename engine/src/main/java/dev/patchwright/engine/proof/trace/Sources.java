package dev.patchwright.engine.proof.trace;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.patchwright.core.records.Row;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.ValueKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Where on a page each value of some records stands. */
public final class Sources {
  public enum Way {
    /** In the record's own part of the page. */
    OWN,
    /** In a heading or a cell that several records share. */
    SHARED,
    /** Put together from words in the record's part, as a link is from an id. */
    PIECED,
    NOWHERE
  }

  public record Source(Way way, List<Place> places) {}

  private final IndexedPage page;
  private final List<Row> rows;
  private final boolean oneThing;
  private final List<Optional<Region>> regions;
  private final Map<Region, Integer> owners = new HashMap<>();
  private final Map<String, List<Source>> byField = new HashMap<>();
  private final Map<String, ValueKind> kinds = new HashMap<>();
  private final Map<Integer, Set<String>> words = new HashMap<>();
  private final Map<Region, Columns> columns = new HashMap<>();
  private final Map<String, Set<String>> fixedWords = new HashMap<>();
  private final Multiset<Region> tenants = HashMultiset.create();
  private final Map<String, SharedValues> sharedValues = new HashMap<>();
  private final SlotNames names;

  /** Only the fields that are read from the page tell where a record is. */
  public Sources(IndexedPage page, List<Row> rows, List<String> read, boolean oneThing) {
    this.page = page;
    this.rows = rows;
    this.oneThing = oneThing;
    names = new SlotNames(page);
    regions =
        oneThing
            ? List.of(Optional.of(Region.of(page.document())))
            : RecordParts.of(page, rows.stream().map(row -> row.only(read)).toList());
    for (int i = 0; i < rows.size(); i++) {
      regions.get(i).ifPresent(tenants::add);
      for (Region part : regions.get(i).map(Region::parts).orElse(List.of())) {
        owners.putIfAbsent(part, i);
      }
    }
  }

  public IndexedPage page() {
    return page;
  }

  public List<Row> rows() {
    return rows;
  }

  /** The number of each record. */
  public IntStream records() {
    return IntStream.range(0, rows.size());
  }

  public boolean oneThing() {
    return oneThing;
  }

  public SlotNames names() {
    return names;
  }

  public Optional<Region> region(int record) {
    return regions.get(record);
  }

  /** Whether the record has a part of the page that it shares with no other record. */
  public boolean hasOwnRow(int record) {
    return region(record).filter(region -> tenants.count(region) == 1).isPresent();
  }

  public List<Region> regions() {
    return regions.stream().flatMap(Optional::stream).toList();
  }

  public Columns columns(Region region) {
    return columns.computeIfAbsent(region, _ -> new Columns(page, region));
  }

  /** The columns of a record that has a part of the page. */
  public Columns columns(int record) {
    return columns(region(record).orElseThrow());
  }

  public ValueKind kind(String field) {
    return kinds.computeIfAbsent(field, _ -> ValueKind.of(rows, field));
  }

  /** The record whose part of the page is or holds this one. */
  public OptionalInt owner(Region region) {
    for (Region part : region.parts()) {
      for (Optional<Region> level = Optional.of(part);
          level.isPresent();
          level = level.get().parent()) {
        Integer owner = owners.get(level.get());
        if (owner != null) {
          return OptionalInt.of(owner);
        }
      }
    }
    return OptionalInt.empty();
  }

  /** The places of a text in the record's own part of the page. */
  public List<Place> find(String text, int record) {
    return region(record).map(region -> page.find(text, region)).orElse(List.of());
  }

  /** For an absent value, a source with no places. */
  public Source of(int record, String field) {
    return byField.computeIfAbsent(field, this::trace).get(record);
  }

  public SharedValues shared(String field) {
    return sharedValues.computeIfAbsent(field, _ -> new SharedValues(this, field));
  }

  private List<Source> trace(String field) {
    Set<String> fixed = fixedWords(field);
    SharedValues shared = shared(field);
    List<Source> sources = new ArrayList<>();
    for (int record = 0; record < rows.size(); record++) {
      Way weakest = Way.OWN;
      List<Place> places = new ArrayList<>();
      for (String item : rows.get(record).get(field).plainItems()) {
        List<Place> found = find(item, record);
        Way way = Way.OWN;
        if (found.isEmpty()) {
          found = oneThing ? List.of() : shared.find(item, record).stream().toList();
          way =
              !found.isEmpty()
                  ? Way.SHARED
                  : pieced(item, record, field, fixed) ? Way.PIECED : Way.NOWHERE;
        }
        places.addAll(found);
        weakest = Comparators.max(weakest, way);
      }
      sources.add(new Source(weakest, places));
    }
    return sources;
  }

  private boolean pieced(String item, int record, String field, Set<String> fixed) {
    List<String> varying =
        Tokens.words(item).stream().filter(word -> !fixed.contains(word)).toList();
    return !kind(field).respelt() && !varying.isEmpty() && words(record).containsAll(varying);
  }

  /** The words that every value has, which may come from the parser as well as from the page. */
  public Set<String> fixedWords(String field) {
    return fixedWords.computeIfAbsent(field, this::commonWords);
  }

  private Set<String> commonWords(String field) {
    Set<String> fixed =
        new HashSet<>(kind(field) == ValueKind.LINK ? Tokens.words(page.page().url()) : List.of());
    List<String> values = Row.itemsOf(rows, field).distinct().toList();
    if (!oneThing && values.size() > 1) {
      Set<String> common = new HashSet<>(Tokens.words(values.getFirst()));
      for (int i = 1; i < values.size() && !common.isEmpty(); i++) {
        common.retainAll(Tokens.words(values.get(i)));
      }
      fixed.addAll(common);
    }
    return fixed;
  }

  private Set<String> words(int record) {
    return words.computeIfAbsent(record, _ -> region(record).map(this::wordsOf).orElse(Set.of()));
  }

  /** Every word of the region's text, attributes and JSON. */
  public Set<String> wordsOf(Region region) {
    Set<String> found = new HashSet<>();
    if (oneThing) {
      page.strings().forEach(slot -> found.addAll(Tokens.words(slot.text())));
      page.elements().forEach(element -> found.addAll(Tokens.words(page.ownText(element))));
      found.addAll(Tokens.words(page.text(page.document())));
    } else {
      page.slots(region).forEach(slot -> found.addAll(Tokens.words(spaced(slot))));
    }
    return found;
  }

  /** The last word of a line and the first of the next are two words. */
  private String spaced(Slot slot) {
    if (slot instanceof Slot.OwnText
        && slot.element().children().stream().anyMatch(Slots::breaksLine)) {
      return "";
    }
    String text = slot.text();
    int[] ends =
        IntStream.concat(
                page.lineBreaks(new Place(slot, 0, text.length(), Place.Spelling.EXACT)),
                IntStream.of(text.length()))
            .toArray();
    return IntStream.range(0, ends.length)
        .mapToObj(line -> text.substring(line == 0 ? 0 : ends[line - 1], ends[line]))
        .collect(joining(" "));
  }
}
