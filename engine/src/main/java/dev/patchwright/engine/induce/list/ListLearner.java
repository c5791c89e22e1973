package dev.patchwright.engine.induce.list;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.sandbox.Step;
import dev.patchwright.engine.induce.field.Profile;
import dev.patchwright.engine.locate.IndexedPage;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Learns a list's parser from some or all of its rows. */
public final class ListLearner {
  private static final int PLANS_RUN = 2;

  private ListLearner() {}

  public static Step<Learning> learn(Page page, List<Row> examples) {
    IndexedPage indexed = IndexedPage.of(page);
    Lesson lesson = Lesson.toLearn(examples, Key.infer(examples));
    List<ListPlan> plans = new ListSearch(indexed, lesson).plans();
    List<Parser> parsers =
        plans.stream()
            .filter(plan -> lacking(lesson, plan.records()).isEmpty())
            .limit(PLANS_RUN)
            .map(ListPlan::write)
            .toList();
    return firstThatHolds(
        parsers, page, lesson, () -> Shortfall.of(indexed, lesson, plans.stream().findFirst()));
  }

  private static Step<Learning> firstThatHolds(
      List<Parser> parsers, Page page, Lesson lesson, Supplier<Learning> otherwise) {
    if (parsers.isEmpty()) {
      return Step.done(otherwise.get());
    }
    Parser parser = parsers.getFirst();
    return Step.run(Job.of(parser, page))
        .then(run ->
            lacking(lesson, run.rows()).isEmpty()
                ? Step.done(new Learning.Learned(parser, run.rows()))
                : firstThatHolds(
                    parsers.subList(1, parsers.size()),
                    page,
                    lesson,
                    () -> Shortfall.inSandbox(lesson, run)));
  }

  /** The examples that are not among the records. */
  static List<Example> lacking(Lesson lesson, List<Row> records) {
    Function<Row, List<String>> values =
        row ->
            lesson.fields().stream().map(field -> Profile.textOf(row.get(field.name()))).toList();
    Set<List<String>> given = records.stream().map(values).collect(toSet());
    return lesson.examples().stream()
        .filter(example -> !given.contains(values.apply(example.row())))
        .toList();
  }
}
