package dev.patchwright.engine.induce;

import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Breakage;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.graft.Grafting;
import dev.patchwright.engine.induce.list.ListSuggester;
import dev.patchwright.engine.induce.single.SingleInducer;
import dev.patchwright.engine.induce.single.SingleSuggester;
import java.util.List;

/** Guesses a few records of a broken page, which a person then confirms or corrects. */
public final class Suggester {
  private Suggester() {}

  public static Step<List<Row>> suggest(Breakage breakage) {
    boolean single = SingleInducer.suits(breakage);
    List<Row> rows =
        !single || Grafting.loopsOverRows(breakage) ? ListSuggester.suggest(breakage) : List.of();
    return single && rows.isEmpty() ? SingleSuggester.suggest(breakage) : Step.done(rows);
  }
}
