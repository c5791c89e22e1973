package dev.patchwright.cli.files;

import dev.patchwright.cli.model.OneShotModels;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.file.RecordReader;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.model.ModelSearch;
import dev.patchwright.workflows.repair.Journal;
import dev.patchwright.workflows.repair.PatchSearch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole repair between two saved pages: the sequence that the workflows run, with no server.
 *
 * @param conclusion null where the page after has not drifted
 */
public record FileRepair(Judgement judgement, @Nullable Conclusion conclusion) {
  /**
   * What a repair starts from.
   *
   * @param examples rows that are right for the page after; may be empty
   * @param key inferred where null
   */
  public record Input(
      Parser parser,
      Page before,
      Page after,
      List<Row> examples,
      @Nullable Key key,
      List<Patcher> patchers) {}

  public static FileRepair run(
      Bench bench, OneShotModels models, Blobs blobs, Input input, Journal journal) {
    Engine engine = bench.engine(blobs);
    Hash live = blobs.put(input.parser().blob());
    Baseline baseline = baseline(engine, live, input.before().saveTo(blobs));
    Key key = Key.chosenOrInferred(input.key(), blobs.getRows(baseline.rows()));
    Evidence evidence = new Evidence(key, List.of(baseline), List.of());
    BreakageRef breakage = BreakageRef.of(live, input.after().saveTo(blobs), evidence);
    return run(
        engine,
        models.search(blobs),
        withExamples(breakage, input.examples(), blobs),
        input.patchers(),
        journal);
  }

  /** From a breakage that is known already, as a bundle's is. */
  static FileRepair run(
      Engine engine,
      @Nullable ModelSearch model,
      BreakageRef breakage,
      List<Patcher> patchers,
      Journal journal) {
    Grounds grounds = Grounds.of(breakage.live(), breakage.evidence());
    Judgement judgement = engine.inspect(grounds, breakage.page()).judgement();
    return new FileRepair(
        judgement,
        judgement.outcome() == Outcome.DRIFTED
            ? new PatchSearch(engine, model, journal).run(breakage, patchers)
            : null);
  }

  static BreakageRef withExamples(BreakageRef breakage, List<Row> examples, Blobs blobs) {
    List<Row> known = blobs.getRows(breakage.evidence().baselines().getFirst().rows());
    return examples.isEmpty()
        ? breakage
        : breakage.withConfirmed(blobs.putJson(RecordReader.align(examples, known)));
  }

  private static Baseline baseline(Engine engine, Hash live, PageRef before) {
    try {
      return engine.read(live, before).output();
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.UNPROCESSABLE) {
        throw refusal;
      }
      throw Refusal.badInput(
          "The page before must be one that the parser reads rightly. " + refusal.getMessage());
    }
  }
}
