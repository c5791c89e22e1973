package dev.patchwright.engine.proof.trace;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.locate.Place;
import dev.patchwright.engine.locate.Region;
import dev.patchwright.engine.locate.ValueKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The values that belong to one record only, by which it is known wherever the page repeats it. */
public final class RecordMarks {
  private static final int SHORTEST = 4;
  private static final int MOST_PLACES = 16;

  private final Sources sources;
  private final Multiset<String> uses = HashMultiset.create();
  private final Map<Place, Integer> records = new HashMap<>();
  private final List<Place> places;

  public RecordMarks(Sources sources) {
    this.sources = sources;
    IndexedPage page = sources.page();
    sources
        .rows()
        .forEach(
            row -> row.fields().values().stream().map(Value::plain).distinct().forEach(uses::add));
    for (int record = 0; record < sources.rows().size(); record++) {
      for (Place place :
          of(record).stream()
              .limit(1)
              .flatMap(mark -> page.find(mark).stream().limit(MOST_PLACES))
              .toList()) {
        // A title may be the start of another record's title.
        if (sources.owner(Region.around(place)).orElse(record) == record) {
          records.putIfAbsent(place, record);
        }
      }
    }
    places = page.inOrder(records.keySet().stream());
  }

  /** The fields that hold the record's marks, links first. */
  public List<String> fields(int record) {
    Row row = sources.rows().get(record);
    return row.fields().keySet().stream()
        .filter(
            field -> row.get(field) instanceof Value.Text && sources.kind(field) != ValueKind.DATE)
        .filter(field ->
            row.get(field).plain().length() >= SHORTEST && uses.count(row.get(field).plain()) == 1)
        .sorted(
            Comparator.<String, Boolean>comparing(
                    field -> sources.of(record, field).way() != Sources.Way.OWN)
                .thenComparing(field -> sources.kind(field) != ValueKind.LINK)
                .thenComparing(field -> sources.kind(field) == ValueKind.NUMBER))
        .toList();
  }

  public List<String> of(int record) {
    return Lists.transform(fields(record), field -> sources.rows().get(record).get(field).plain());
  }

  public boolean holdsAnother(Region region, int record) {
    return sources.page().within(places, region).stream()
        .anyMatch(place -> !Objects.equals(records.get(place), record));
  }

  /** Whether the region shows a record that has a part of its own elsewhere. */
  public boolean repeatsARecord(Region region) {
    return holdsAnother(region, -1);
  }
}
