package dev.patchwright.engine.proof.trial;

import dev.patchwright.core.proof.Proof;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.engine.locate.IndexedPage;
import dev.patchwright.engine.proof.trace.Sources;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  public String quote(Value value) {
    return report.quote(value);
  }

  public String quote(String text) {
    return report.quote(text);
  }

  public void refute(Proof.Name check, @Nullable String field, String sentence) {
    report.refute(check, field, sentence);
  }

  public void doubt(Proof.Name check, @Nullable String field, String sentence) {
    report.doubt(check, field, sentence);
  }

  /** Leaves a value unproven until its row is confirmed. */
  public void doubtValue(Proof.Name check, int record, String field, String why) {
    doubt(
        check,
        field,
        "In %s the parser gives %s for %s, %s. Confirm that row to settle it."
            .formatted(name(record), quote(value(record, field)), field, why));
  }
}
