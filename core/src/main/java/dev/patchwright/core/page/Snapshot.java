package dev.patchwright.core.page;

import dev.patchwright.core.records.Row;
import java.util.List;

/** A page with the records that were rightly read from it. */
public record Snapshot(Page page, List<Row> rows) {
  public Snapshot {
    rows = List.copyOf(rows);
  }
}
