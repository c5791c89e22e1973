package dev.patchwright.engine.proof.complete;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.io.Files;
import dev.patchwright.core.records.Key;
import dev.patchwright.engine.locate.Adverts;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Labels;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import dev.patchwright.engine.locate.Texts;
import dev.patchwright.engine.locate.ValueKind;
import dev.patchwright.engine.proof.trace.Columns;
import dev.patchwright.engine.proof.trace.RecordMarks;
import dev.patchwright.engine.proof.trace.Sources;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the parts of a page that are built like a parser's rows, and that it did not read. */
public final class SkippedRows {
  private static final int MOST_MODELS = 8;
  private static final int SAMPLE = 60;
  private static final int LONGEST_CODE = 120;

  private final Sources sources;
  private final IndexedPage page;
  private final Key key;
  private final List<String> fields;
  private final Supplier<Set<Region>> cousins = Suppliers.memoize(this::findCousins);
  private final Supplier<Set<Slot>> shared = Suppliers.memoize(this::findShared);
  private final SetMultimap<String, String> addresses = LinkedHashMultimap.create();

  private final SetMultimap<String, String> headers = HashMultimap.create();
  private final Map<String, Set<String>> traits = new HashMap<>();

  public SkippedRows(Sources sources, Key key, List<String> fields) {
    this.sources = sources;
    this.key = key;
    this.fields = fields;
    page = sources.page();
    int size = sources.rows().size();
    for (String field : fields) {
      if (sources.rows().stream().noneMatch(row -> row.get(field).absent())) {
        IntStream.iterate(0, record -> record < size, record -> record + 1 + size / SAMPLE)
            .forEach(record -> {
              addresses.putAll(field, addressesOf(record, field));
              sources
                  .of(record, field)
                  .places()
                  .forEach(place ->
                      Labels.of(page, place.slot()).ifPresent(label -> headers.put(field, label)));
            });
      }
    }
  }

  public List<Region> find() {
    Set<Region> alike = new LinkedHashSet<>();
    Set<Region> heads = new HashSet<>();
    int models = 0;
    for (Region region : sources.regions()) {
      if (!heads.contains(head(region)) && models++ < MOST_MODELS) {
        Stream.concat(Regions.likeAnywhere(page, region).stream(), siblings(region))
            .filter(other -> heads.add(head(other)))
            .forEach(alike::add);
      }
    }
    alike.addAll(cousins.get());
    List<Region> unread =
        alike.stream()
            .filter(region ->
                sources.owner(head(region)).isEmpty()
                    && !Adverts.isMarked(page, region)
                    && isRow(region)
                    && !isProse(region)
                    && !isHeading(region)
                    && underSameHeaders(region))
            .toList();
    if (unread.isEmpty()) {
      return unread;
    }
    RecordMarks marks = new RecordMarks(sources);
    return unread.stream().filter(region -> !marks.repeatsARecord(region)).toList();
  }

  /** What the region has where the records have this field. */
  List<Slot> read(Region region, String field) {
    Columns columns = sources.columns(region);
    List<Slot> slots =
        addresses.get(field).stream().flatMap(address -> columns.byTags(address).stream()).toList();
    if (slots.isEmpty() && cousins.get().contains(region)) {
      slots =
          addresses.get(field).stream()
              .flatMap(address -> columns.unwrapped(address).stream())
              .toList();
    }
    // A link in one more wrapper is still the row's link.
    boolean anyLink =
        slots.isEmpty()
            && sources.kind(field) == ValueKind.LINK
            && addresses.get(field).stream().anyMatch(address -> address.endsWith("a@href"));
    return (anyLink
            ? columns.slots().stream().filter(slot -> Slots.nameOf(slot).equals("href"))
            : slots.stream())
        .filter(slot -> sources.kind(field).fits(slot, page.page().fetchedAt()))
        .toList();
  }

  /** The texts that stand where the records have their key. */
  List<String> keyOf(Region region) {
    return key.fields().stream()
        .flatMap(field -> read(region, field).stream())
        .map(Slot::text)
        .toList();
  }

  private List<String> addressesOf(int record, String field) {
    Sources.Source source = sources.of(record, field);
    if (source.way() != Sources.Way.OWN) {
      return List.of();
    }
    Columns columns = sources.columns(sources.region(record).orElseThrow());
    return source.places().stream()
        .filter(place -> !Slots.isStyling(place.slot()))
        .flatMap(place -> columns.address(place.slot()).stream())
        .map(Columns.Address::byTags)
        .toList();
  }

  /** A featured row may be built quite unlike its siblings. */
  private static Stream<Region> siblings(Region region) {
    return region instanceof Region.Run(List<Element> run) && run.size() == 1
        ? run.getFirst().siblingElements().stream()
            .filter(other -> other.nameIs(run.getFirst().normalName()))
            .map(Region::of)
        : Stream.empty();
  }

  /**
   * Rows that an editor wrapped differently. They stand where the records do, and link into the
   * folder that all records link into.
   */
  private Set<Region> findCousins() {
    Set<Region> found = new LinkedHashSet<>();
    List<Region> regions = sources.regions();
    List<String> folders = key.fields().stream().flatMap(field -> folder(field).stream()).toList();
    if (folders.isEmpty()
        || regions.isEmpty()
        || !(regions.getFirst() instanceof Region.Run(List<Element> run))
        || run.size() > 1) {
      return found;
    }
    String lineage = regions.getFirst().lineage();
    for (Element element : page.elements()) {
      Region region = Region.of(element);
      if (element.nameIs(run.getFirst().normalName())
          && sources.owner(region).isEmpty()
          && region.lineage().equals(lineage)
          && element.select("a[href]").stream()
              .anyMatch(link -> link.attr("href").contains(folders.getFirst()))) {
        found.add(region);
      }
    }
    return found;
  }

  /** The folder that all of the field's links start with, as the page writes them. */
  private Optional<String> folder(String field) {
    return IntStream.range(0, sources.kind(field) == ValueKind.LINK ? sources.rows().size() : 0)
        .mapToObj(record -> sources.of(record, field).places())
        .flatMap(places -> places.stream().limit(1))
        .map(place -> Texts.withoutHost(place.slot().text()))
        .reduce(Strings::commonPrefix)
        .map(prefix -> prefix.substring(0, prefix.lastIndexOf('/') + 1))
        .filter(folder -> folder.length() > 1);
  }

  /** A group's row has, where a record has its key, what the records under it share. */
  private boolean isHeading(Region region) {
    List<Slot> own = key.fields().stream().flatMap(field -> read(region, field).stream()).toList();
    return !own.isEmpty() && shared.get().containsAll(own);
  }

  private Set<Slot> findShared() {
    return fields.stream()
        .flatMap(field -> sources.records().mapToObj(record -> sources.of(record, field)))
        .filter(source -> source.way() == Sources.Way.SHARED)
        .flatMap(source -> source.places().stream())
        .map(Place::slot)
        .collect(toSet());
  }

  /** Another table with other headers is about something else, however alike its cells. */
  private boolean underSameHeaders(Region region) {
    return addresses.keySet().stream()
        .allMatch(field -> {
          Set<String> labels =
              read(region, field).stream()
                  .flatMap(slot -> Labels.of(page, slot).stream())
                  .collect(toSet());
          return labels.isEmpty()
              || !headers.containsKey(field)
              || !Collections.disjoint(labels, headers.get(field));
        });
  }

  private boolean isRow(Region region) {
    List<String> lacking =
        addresses.keySet().stream().filter(field -> read(region, field).isEmpty()).toList();
    return !addresses.isEmpty()
        && lacking.size() <= addresses.keySet().size() / 4
        && Collections.disjoint(lacking, key.fields());
  }

  /**
   * A note in the list's own markup links to another kind of thing, and has no code where every
   * record has one. Either alone may be an odd record.
   */
  private boolean isProse(Region region) {
    return differs(region, ValueKind.LINK, SkippedRows::fileType)
        && differs(region, ValueKind.TEXT, SkippedRows::codeMark);
  }

  /** Whether all records share a trait in some field of this kind, and the region lacks it. */
  private boolean differs(Region region, ValueKind kind, UnaryOperator<String> trait) {
    for (String field : addresses.keySet()) {
      if (sources.kind(field) == kind) {
        Set<String> usual =
            traits.computeIfAbsent(
                field,
                _ ->
                    sources.rows().stream()
                        .map(row -> trait.apply(row.get(field).plain()))
                        .collect(toSet()));
        if (usual.size() == 1
            && !usual.contains("")
            && read(region, field).stream()
                .filter(slot -> kind == ValueKind.LINK || !(slot instanceof Slot.Attribute))
                .map(Slot::text)
                .map(trait)
                .noneMatch(usual::contains)) {
          return true;
        }
      }
    }
    return false;
  }

  private static String codeMark(String text) {
    return text.length() <= LONGEST_CODE && Texts.hasDigit(text) ? "code" : "";
  }

  private static String fileType(String link) {
    return Files.getFileExtension(link.replaceFirst("[?#].*", "")).toLowerCase(Locale.ROOT);
  }

  private static Region head(Region region) {
    return region.parts().getFirst();
  }
}
