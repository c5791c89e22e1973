package dev.patchwright.core.feed;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a source's feed.
 *
 * @param record as it is now, or for a removal as it last was
 * @param before set only for a change
 * @param at when the page that showed it was fetched
 * @param late found after a fix, in a page from the time that the source was broken
 */
public record RecordChange(
    Type type, List<String> key, Row record, @Nullable Row before, Instant at, boolean late) {
  public enum Type {
    ADDED,
    CHANGED,
    REMOVED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Keys can repeat, so equal records cancel out first, and the rest are paired by key in order.
   */
  public static List<RecordChange> between(List<Row> old, List<Row> now, Key key, Instant at) {
    ListMultimap<List<String>, Row> gone = LinkedListMultimap.create();
    minus(old, now).forEach(row -> gone.put(key.of(row), row));
    List<RecordChange> changes = new ArrayList<>();
    for (Row row : minus(now, old)) {
      List<Row> namesakes = gone.get(key.of(row));
      Row before = namesakes.isEmpty() ? null : namesakes.removeFirst();
      changes.add(
          new RecordChange(
              before == null ? Type.ADDED : Type.CHANGED, key.of(row), row, before, at, false));
    }
    gone.forEach((identity, row) ->
        changes.add(new RecordChange(Type.REMOVED, identity, row, null, at, false)));
    return changes;
  }

  private static List<Row> minus(List<Row> rows, List<Row> others) {
    Multiset<Row> unmatched = HashMultiset.create(others);
    List<Row> left = new ArrayList<>();
    for (Row row : rows) {
      if (!unmatched.remove(row)) {
        left.add(row);
      }
    }
    return left;
  }
}
