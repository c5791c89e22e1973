package dev.patchwright.engine.induce;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.list.ListSuggester;
import java.util.List;

/** Guesses a few records of a broken page, which a person then confirms or corrects. */
public final class Suggester {
  private Suggester() {}

  public static Step<List<Row>> suggest(Breakage breakage) {
    return Step.done(ListSuggester.suggest(breakage));
  }
}
