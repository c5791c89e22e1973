package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.joining;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.script.Js;
import dev.patchwright.engine.script.Script;
import java.util.List;

/** A parser for a list, before it is written. */
record ListPlan(Draft draft, RowSearch.Selection selection, int likelyRows, double loss) {
  List<Row> records() {
    return selection.units().stream().map(draft::record).toList();
  }

  /** Whether it has no fault, and no reading that is far-fetched. */
  boolean isSound() {
    return selection.faults() < 20 && draft.isSound();
  }

  Parser write() {
    Script script = new Script();
    String records = selection.rows().mapped(script, draft.fields());
    String test =
        selection.required().stream()
            .map(field -> "record" + Js.member(field, false))
            .collect(joining(" && "));
    return script.write(
        "return " + records + (test.isEmpty() ? "" : ".filter((record) => " + test + ")") + ";");
  }
}
