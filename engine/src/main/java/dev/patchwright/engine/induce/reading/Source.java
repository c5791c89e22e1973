package dev.patchwright.engine.induce.reading;

import dev.patchwright.engine.script.Script;
import java.util.List;

/** Where a raw text comes from, with the same meaning in Java and in the JavaScript it writes. */
public interface Source {
  /** Exactly one text, which is empty where nothing is there, unless {@link #many}. */
  List<String> read(Scope scope);

  /**
   * A call that gives a string, or an array of strings if {@link #many}.
   *
   * @param scope the variable that holds the row or the item; {@code $} for the whole page
   */
  String js(Script script, String scope);

  default boolean many() {
    return false;
  }

  /** Whether the array that {@link #js} gives has no empty texts. */
  default boolean skipsBlanks() {
    return false;
  }

  /** How likely the next redesign, or the next row, is to break it. About 1 for a plain class. */
  double cost();
}
