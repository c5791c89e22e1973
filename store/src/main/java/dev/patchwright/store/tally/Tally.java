package dev.patchwright.store.tally;

import java.math.BigDecimal;
import java.util.List;

/**
 * One share of a total.
 *
 * @param labels each from a short, fixed list
 * @param shard spreads the writes, since Firestore is slow to change one document often
 */
public record Tally(Measure measure, List<String> labels, int shard, BigDecimal value) {
  public String id() {
    return measure + "." + String.join(".", labels) + "." + shard;
  }

  Tally plus(BigDecimal more) {
    return new Tally(measure, labels, shard, value.add(more));
  }
}
