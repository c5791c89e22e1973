package dev.patchwright.engine.proof.trial;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.proof.trace.Sources;
import java.util.List;

/**
 * One parser's records on one page, with all that they are judged against.
 *
 * @param fields those that the records must have, retired ones aside
 */
public record Trial(
    Evidence evidence, Habits habits, Sources sources, List<String> fields, Report report) {
  public IndexedPage page() {
    return sources.page();
  }

  public List<Row> rows() {
    return sources.rows();
  }

  public Value value(int record, String field) {
    return rows().get(record).get(field);
  }

  public String name(int record) {
    return sources.oneThing() ? "the record" : report.name(rows().get(record));
  }

  /** The fields that come from the page, and not from the parser's own reckoning. */
  public List<String> readFields() {
    return fields.stream().filter(field -> habits.derivation(field).isEmpty()).toList();
  }
}
