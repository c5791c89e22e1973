package dev.patchwright.engine.induce.field;

import dev.patchwright.engine.induce.reading.Scope;
import dev.patchwright.engine.induce.reading.Source;
import java.util.List;
import java.util.function.Predicate;

/** The places in and around a row from which a field may be read. */
public interface Surroundings {
  /** Sources in the row whose text passes the test. */
  List<Source> inside(Scope row, Predicate<String> holds);

  /** Likewise beyond the row: its other siblings, its group's heading, the page. */
  List<Source> outside(Scope row, Predicate<String> holds);

  /** Sources of several texts, one of which passes the test. */
  List<Source> lists(Scope row, Predicate<String> holds);

  /** The row's own texts, each part on its own. */
  List<String> texts(Scope row);
}
