package dev.patchwright.engine.induce;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.Value;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.list.ListLearner;
import dev.patchwright.engine.induce.single.SingleLearner;
import dev.patchwright.engine.locate.LostCharacters;
import java.util.List;

/** Writes a parser from a page and example records. */
public final class Learner {
  private Learner() {}

  /**
   * The parser has been run, and gives every example.
   *
   * @param many whether a single example is a row of a list, and not all that the page is about
   */
  public static Step<Learning> learn(Page page, List<Row> examples, boolean many) {
    List<Row> filled =
        examples.stream()
            .filter(row -> !row.fields().values().stream().allMatch(Value::absent))
            .toList();
    if (filled.isEmpty()) {
      return Step.done(
          new Learning.NotLearned(
              Row.fieldsOf(examples),
              "The examples hold no value. Give at least one row as the page shows it."));
    }
    Step<Learning> learning =
        filled.size() == 1 && !many
            ? SingleLearner.learn(page, filled.getFirst())
            : ListLearner.learn(page, filled);
    return learning.map(result -> mindingEncoding(page, result));
  }

  private static Learning mindingEncoding(Page page, Learning learning) {
    return switch (learning) {
      case Learning.Learned learned ->
          LostCharacters.in(page, learned.records())
              .<Learning>map(cause -> new Learning.NotLearned(List.of(), cause))
              .orElse(learned);
      case Learning.NotLearned(List<String> fields, String reason) ->
          LostCharacters.areOn(page)
              ? new Learning.NotLearned(fields, reason + " " + LostCharacters.CAUSE)
              : learning;
    };
  }
}
