package dev.patchwright.ui.repair;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One record before the break, as the live parser now reads it, and as the patch does.
 *
 * @param same false where the list has turned over, so that {@code before} is another record
 */
public record Specimen(Row before, Row broken, Row repaired, boolean same) {
  private static final Row NOTHING = new Row(Map.of());

  /** Chooses the record that shows the most: known from before, well filled, and badly broken. */
  static Specimen choose(Key key, List<Row> before, List<Row> broken, List<Row> repaired) {
    ListMultimap<List<String>, Row> known = Multimaps.index(before, key::of);
    ListMultimap<List<String>, Row> misread = Multimaps.index(broken, key::of);
    Row anyBefore = before.isEmpty() ? NOTHING : before.getFirst();
    return IntStream.range(0, repaired.size())
        .mapToObj(i -> {
          Row row = repaired.get(i);
          List<Row> earlier = known.get(key.of(row));
          // Where the key itself broke, rows can only be matched by their place.
          Row atSamePlace = broken.size() == repaired.size() ? broken.get(i) : NOTHING;
          return new Specimen(
              closest(earlier, row, anyBefore),
              closest(misread.get(key.of(row)), row, atSamePlace),
              row,
              !earlier.isEmpty());
        })
        .max(
            comparing(Specimen::same)
                .thenComparingLong(Specimen::brokenFields)
                .thenComparingLong(Specimen::filledFields))
        .orElse(new Specimen(anyBefore, NOTHING, NOTHING, false));
  }

  /** Keys can repeat. */
  private static Row closest(List<Row> sameKey, Row row, Row otherwise) {
    return sameKey.stream()
        .limit(10)
        .min(comparingLong(other -> differences(other, row)))
        .orElse(otherwise);
  }

  public boolean lost() {
    return broken.fields().isEmpty();
  }

  public boolean broke(String field) {
    return differ(broken, repaired, field);
  }

  /** The site has edited the value, or the patch reads it in another way. */
  public boolean edited(String field) {
    return same && differ(before, repaired, field);
  }

  private long brokenFields() {
    return differences(broken, repaired);
  }

  private long filledFields() {
    return differences(NOTHING, repaired);
  }

  private static long differences(Row other, Row row) {
    return row.fields().keySet().stream().filter(field -> differ(other, row, field)).count();
  }

  private static boolean differ(Row one, Row other, String field) {
    return !one.get(field).plain().equals(other.get(field).plain());
  }
}
