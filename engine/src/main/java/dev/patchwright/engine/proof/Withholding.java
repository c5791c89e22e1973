package dev.patchwright.engine.proof;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Ordering;
import com.google.common.hash.Hashing;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Assignment;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Keeps some surviving records from the patchers, so that a patch which memorises shows itself. */
public final class Withholding {
  private static final int FEWEST_SURVIVORS = 8;
  private static final int ONE_IN = 5;
  private static final int MOST = 10;

  private Withholding() {}

  public static Assignment assign(Breakage breakage) {
    Set<List<String>> keys = keys(breakage);
    Predicate<Row> withheld = row -> keys.contains(breakage.key().of(row));
    List<Snapshot> shown =
        breakage.baselines().stream()
            .map(generation ->
                new Snapshot(
                    generation.page(),
                    generation.rows().stream().filter(withheld.negate()).toList()))
            .toList();
    List<Row> withheldKeys =
        breakage.baseline().rows().stream()
            .filter(withheld)
            .map(row -> row.only(breakage.key().fields()))
            .toList();
    return new Assignment(breakage.withBaselines(shown), withheldKeys);
  }

  /** The choice follows from the records alone, so it is the same in every round of a repair. */
  static Set<List<String>> keys(Breakage breakage) {
    Key key = breakage.key();
    List<Row> survivors = survivors(breakage);
    if (survivors.size() < FEWEST_SURVIVORS) {
      return Set.of();
    }
    Multiset<String> filled = HashMultiset.create();
    survivors.forEach(row -> filled.addAll(filledFields(row)));
    Set<List<String>> keys = new LinkedHashSet<>();
    int wanted = Math.min(MOST, Math.ceilDiv(survivors.size(), ONE_IN));
    for (Row row :
        Ordering.natural().<Row>onResultOf(row -> scramble(key.of(row))).sortedCopy(survivors)) {
      // A patcher can't learn a rare field without a few records that have it.
      if (keys.size() < wanted
          && filledFields(row).stream().allMatch(field -> filled.count(field) > 3)) {
        keys.add(key.of(row));
        filledFields(row).forEach(filled::remove);
      }
    }
    breakage.confirmed().forEach(row -> keys.remove(key.of(row)));
    return Collections.unmodifiableSet(keys);
  }

  private static List<Row> survivors(Breakage breakage) {
    Key key = breakage.key();
    List<Row> rows = breakage.baseline().rows();
    if (rows.size() < FEWEST_SURVIVORS || key.fields().isEmpty()) {
      return List.of();
    }
    IndexedPage page = IndexedPage.of(breakage.page());
    Multiset<List<String>> uses = HashMultiset.create(Lists.transform(rows, key::of));
    return rows.stream()
        .filter(row -> uses.count(key.of(row)) == 1)
        .filter(row -> key.of(row).stream().noneMatch(value -> page.find(value).isEmpty()))
        .toList();
  }

  private static List<String> filledFields(Row row) {
    return row.fields().keySet().stream().filter(field -> !row.get(field).absent()).toList();
  }

  private static int scramble(List<String> key) {
    return Hashing.murmur3_32_fixed().hashUnencodedChars(String.join("\n", key)).asInt();
  }
}
