package dev.patchwright.engine.retarget;

import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.engine.source.Edits;
import dev.patchwright.engine.source.ParserSource;
import java.util.List;
import java.util.function.Consumer;

/**
 * The edits that one selector, attribute or position needs.
 *
 * @param doubtful whether the parser might do without it: the old way still finds something
 */
record Change(String description, boolean doubtful, Consumer<Edits> edit) {
  static Parser apply(ParserSource source, List<Change> changes) {
    Edits edits = source.edit();
    changes.forEach(change -> change.edit.accept(edits));
    return edits.toParser();
  }
}
