package dev.patchwright.engine.induce.list;

import dev.patchwright.core.records.Row;
import dev.patchwright.engine.induce.field.Profile;

/**
 * A record that the list should give.
 *
 * @param certain whether it is known for this very page; otherwise it may be edited or gone
 */
record Example(Row row, boolean certain) {
  String wanted(String field) {
    return Profile.textOf(row.get(field));
  }

  double priceOfLosing() {
    return certain ? 60 : 15;
  }
}
