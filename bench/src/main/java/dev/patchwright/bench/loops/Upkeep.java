package dev.patchwright.bench.loops;

import com.google.common.base.Suppliers;
import com.google.common.base.Verify;
import dev.patchwright.activities.engine.EngineOnBlobs;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.BreakageRef;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Patch;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.source.Evidence;
import dev.patchwright.sandbox.cell.Interpreter;
import dev.patchwright.sandbox.worker.BatchRunner;
import dev.patchwright.store.blob.MemoryBlobs;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.repair.Journal;
import dev.patchwright.workflows.repair.PatchSearch;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The workflows' own sequences in one process, so that all their allocation is counted. */
@State(Scope.Benchmark)
public class Upkeep {
  static final Interpreter INTERPRETER = new Interpreter();

  @Param("200")
  public int rows;

  @Param("0")
  public long seed;

  private final Blobs blobs = new MemoryBlobs();
  private final Engine engine =
      new Engine(new EngineOnBlobs(blobs), new BatchRunner(INTERPRETER, blobs));
  private final Hash live = blobs.put(Boards.SCRAPER.blob());
  private final Supplier<Case> played = Suppliers.memoize(() -> Boards.ofRows(seed, rows));
  private final Supplier<Evidence> evidence =
      Suppliers.memoize(() ->
          new Evidence(
              played.get().key(),
              List.of(engine.read(live, unseen(played.get().before())).output()),
              List.of()));
  private final Supplier<Patch> patch = Suppliers.memoize(() -> repair().patch());

  @Benchmark
  public Inspection check() {
    Inspection inspection =
        engine.inspect(
            new Grounds("bench", 1, live, evidence.get(), null), unseen(played.get().before()));
    Verify.verify(inspection.outcome() == Outcome.HEALTHY, "The page is %s.", inspection.outcome());
    return inspection;
  }

  @Benchmark
  public Attempt repair() {
    Conclusion conclusion =
        new PatchSearch(engine, null, Journal.saying(_ -> {}))
            .run(breakage(), List.of(Patcher.RETARGET, Patcher.INDUCE));
    if (conclusion instanceof Conclusion.Proposal(Attempt proven)) {
      return proven;
    }
    throw Refusal.unprocessable("No patch was proven: " + conclusion);
  }

  @Benchmark
  public Attempt verify() {
    Attempt attempt = engine.verify(breakage(), patch.get());
    Verify.verify(attempt.proven(), "%s", attempt.summary());
    return attempt;
  }

  private BreakageRef breakage() {
    return BreakageRef.of(live, unseen(played.get().after()), evidence.get());
  }

  private PageRef unseen(Snapshot side) {
    return Case.unseen(side.page()).saveTo(blobs);
  }
}
