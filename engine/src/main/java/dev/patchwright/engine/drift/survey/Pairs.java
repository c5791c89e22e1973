package dev.patchwright.engine.drift.survey;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Matches the rows of a run with those of its baseline. Any field may be the broken one, the key
 * too.
 */
public final class Pairs {
  public record Pair(int before, int now) {}

  private final List<Row> before;
  private final List<Row> now;
  private final List<Pair> pairs = new ArrayList<>();
  private final BitSet pairedBefore = new BitSet();
  private final List<Integer> altered;
  private final BitSet pairedNow = new BitSet();

  Pairs(List<Row> before, List<Row> now, Key key) {
    this.before = before;
    this.now = now;
    List<String> fields = Row.fieldsOf(before);
    pairIdentical();
    altered = fresh();
    pairBy(key, 1);
    for (String field : fields) {
      if (pairs.size() < Math.min(before.size(), now.size()) && isTelling(field)) {
        pairBy(
            new Key(List.of(field)),
            before.getFirst().get(field).plain().startsWith("http")
                ? 1
                : Math.min(fields.size(), Math.max(2, (fields.size() + 1) / 2)));
      }
    }
  }

  public List<Pair> all() {
    return pairs;
  }

  /** The baseline's rows that the run does not have. */
  public List<Integer> gone() {
    return IntStream.range(0, before.size()).filter(row -> !pairedBefore.get(row)).boxed().toList();
  }

  /** The run's rows that the baseline does not have. */
  public List<Integer> fresh() {
    return IntStream.range(0, now.size()).filter(row -> !pairedNow.get(row)).boxed().toList();
  }

  /** The run's rows that are new or have changed. */
  List<Integer> altered() {
    return altered;
  }

  private void pairIdentical() {
    Map<Row, Deque<Integer>> waiting = new HashMap<>();
    gone()
        .forEach(row -> waiting.computeIfAbsent(before.get(row), _ -> new ArrayDeque<>()).add(row));
    for (int row : fresh()) {
      Deque<Integer> same = waiting.get(now.get(row));
      if (same != null && !same.isEmpty()) {
        add(same.remove(), row);
      }
    }
  }

  /** Only where the key is unique among the rows that are left, on both sides. */
  private void pairBy(Key key, int leastAgreement) {
    ListMultimap<List<String>, Integer> old =
        Multimaps.index(gone(), row -> key.of(before.get(row)));
    Multimaps.asMap(Multimaps.index(fresh(), row -> key.of(now.get(row))))
        .forEach((values, rows) -> {
          List<Integer> partners = old.get(values);
          boolean unique =
              rows.size() == 1
                  && partners.size() == 1
                  && !values.stream().allMatch(String::isEmpty);
          if (unique
              && agreement(before.get(partners.getFirst()), now.get(rows.getFirst()))
                  >= leastAgreement) {
            add(partners.getFirst(), rows.getFirst());
          }
        });
  }

  /** Ranks and counts are all different too, but pass from one record to another. */
  private boolean isTelling(String field) {
    List<String> values =
        before.stream()
            .map(row -> row.get(field).plain())
            .filter(value -> value.length() > 4)
            .toList();
    return new HashSet<>(values).size() >= 0.8 * before.size();
  }

  private static long agreement(Row a, Row b) {
    return a.fields().keySet().stream()
        .filter(
            field -> !a.get(field).absent() && a.get(field).plain().equals(b.get(field).plain()))
        .count();
  }

  private void add(int old, int row) {
    pairs.add(new Pair(old, row));
    pairedBefore.set(old);
    pairedNow.set(row);
  }
}
