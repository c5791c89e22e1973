package dev.patchwright.engine.induce.convert;

import dev.patchwright.core.page.Page;
import dev.patchwright.engine.script.Script;

/**
 * One step from a page's text towards a field's value, with the same meaning in Java and in the
 * JavaScript that it writes. The empty text stands for "absent", and stays empty.
 */
public interface Conversion {
  String apply(String text, Page page);

  /** A call that converts {@code text}, which is itself a name, a member or a call. */
  String js(String text, Script script);

  /** How much it adds to the chance that the next redesign, or the next row, breaks the reading. */
  double cost();
}
