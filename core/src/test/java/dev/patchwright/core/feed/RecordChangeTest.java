package dev.patchwright.core.feed;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RecordChangeTest {
  private static final Key KEY = Key.parse("id");

  /** Few ids and few values, so that keys and whole records repeat. */
  private static List<Row> rows(List<Integer> codes) {
    return codes.stream()
        .map(code ->
            new Row(Map.of("id", Value.of("k" + code / 3), "value", Value.of("v" + code % 3))))
        .toList();
  }

  @Property(seed = "7", tries = 300)
  void replayingTheChangesGivesTheNewRecords(
      @ForAll @Size(max = 12) List<@IntRange(max = 11) Integer> old,
      @ForAll @Size(max = 12) List<@IntRange(max = 11) Integer> now) {
    List<Row> replica = new ArrayList<>(rows(old));
    for (RecordChange change : RecordChange.between(rows(old), rows(now), KEY, Instant.EPOCH)) {
      if (change.type() != RecordChange.Type.ADDED) {
        assertThat(replica.remove(requireNonNullElse(change.before(), change.record()))).isTrue();
      }
      if (change.type() != RecordChange.Type.REMOVED) {
        replica.add(change.record());
      }
    }
    assertThat(replica).containsExactlyInAnyOrderElementsOf(rows(now));
  }

  @Test
  void anEditIsOneChangeAndAMoveIsNone() {
    assertThat(
            RecordChange.between(
                rows(List.of(0, 3, 6)), rows(List.of(6, 4, 0)), KEY, Instant.EPOCH))
        .singleElement()
        .matches(change ->
            change.type() == RecordChange.Type.CHANGED && change.key().equals(List.of("k1")));
  }
}
