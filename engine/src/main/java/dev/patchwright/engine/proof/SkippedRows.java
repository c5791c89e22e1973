package dev.patchwright.engine.proof;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.patchwright.core.records.Key;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Labels;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.Regions;
import dev.patchwright.engine.locate.Slot;
import dev.patchwright.engine.locate.Slots;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the parts of a page that are built like a parser's rows, and that it did not read. */
final class SkippedRows {
  private static final int MOST_MODELS = 8;
  private static final int SAMPLE = 60;

  private final Sources sources;
  private final IndexedPage page;
  private final Key key;
  private final SetMultimap<String, String> addresses = LinkedHashMultimap.create();

  private final SetMultimap<String, String> headers = HashMultimap.create();

  SkippedRows(Sources sources, Key key, List<String> fields) {
    this.sources = sources;
    this.key = key;
    page = sources.page();
    int size = sources.rows().size();
    for (String field : fields) {
      if (sources.rows().stream().noneMatch(row -> row.get(field).absent())) {
        IntStream.iterate(0, record -> record < size, record -> record + 1 + size / SAMPLE)
            .forEach(
                record -> {
                  addresses.putAll(field, addressesOf(record, field));
                  sources
                      .of(record, field)
                      .places()
                      .forEach(
                          place ->
                              Labels.of(page, place.slot())
                                  .ifPresent(label -> headers.put(field, label)));
                });
      }
    }
  }

  List<Region> find() {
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
    List<Region> unread =
        alike.stream()
            .filter(
                region ->
                    sources.owner(head(region)).isEmpty()
                        && !Adverts.isMarked(page, region)
                        && isRow(region)
                        && underSameHeaders(region))
            .toList();
    if (unread.isEmpty()) {
      return unread;
    }
    Marks marks = new Marks(sources);
    return unread.stream().filter(region -> !marks.repeatsARecord(region)).toList();
  }

  /** What the region has where the records have this field. */
  List<Slot> read(Region region, String field) {
    Columns columns = sources.columns(region);
    List<Slot> slots =
        addresses.get(field).stream().flatMap(address -> columns.byTags(address).stream()).toList();
    // A link in one more wrapper is still the row's link.
    boolean anyLink =
        slots.isEmpty()
            && sources.kind(field) == Kind.LINK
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

  /** Another table with other headers is about something else, however alike its cells. */
  private boolean underSameHeaders(Region region) {
    return addresses.keySet().stream()
        .allMatch(
            field -> {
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

  private static Region head(Region region) {
    return Sources.parts(region).getFirst();
  }
}
