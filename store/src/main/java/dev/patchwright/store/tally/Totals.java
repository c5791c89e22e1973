package dev.patchwright.store.tally;

import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Documents;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** All totals, as they stood at one moment. */
public final class Totals {
  private final List<Tally> tallies;

  public Totals(Documents documents) {
    this.tallies = documents.list(Tables.TALLIES.all());
  }

  public double of(Measure measure, Object... labels) {
    List<String> wanted = Stream.of(labels).map(String::valueOf).toList();
    return tallies.stream()
        .filter(tally -> tally.measure() == measure && tally.labels().equals(wanted))
        .map(Tally::value)
        .reduce(BigDecimal.ZERO, BigDecimal::add)
        .doubleValue();
  }
}
