package dev.patchwright.engine.proof;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.List;

/**
 * One parser's records on one page, with all that they are judged against.
 *
 * @param fields those that the records must have, retired ones aside
 */
record Trial(
    Evidence evidence, Habits habits, Sources sources, List<String> fields, Report report) {
  IndexedPage page() {
    return sources.page();
  }

  List<Row> rows() {
    return sources.rows();
  }

  Value value(int record, String field) {
    return rows().get(record).get(field);
  }

  String name(int record) {
    return sources.oneThing() ? "the record" : report.name(rows().get(record));
  }

  /** The fields that come from the page, and not from the parser's own reckoning. */
  List<String> readFields() {
    return fields.stream().filter(field -> habits.derivation(field).isEmpty()).toList();
  }
}
