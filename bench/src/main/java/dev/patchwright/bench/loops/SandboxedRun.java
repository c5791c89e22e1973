package dev.patchwright.bench.loops;

import com.google.common.base.Suppliers;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.sandbox.pool.CellPool;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A large page's way to a confined cell, its parsing there, the run, and the records' way back. */
@State(Scope.Benchmark)
public class SandboxedRun {
  @Param("0")
  public long seed;

  private final CellPool cells = CellPool.start(1);
  private final Supplier<Page> page = Suppliers.memoize(() -> Boards.large(seed).before().page());

  @Benchmark
  public Run run() {
    Run run = cells.run(List.of(Job.of(Boards.SCRAPER, Case.unseen(page.get())))).getFirst();
    if (run instanceof Run.Failed failed) {
      throw Refusal.unprocessable(failed.message());
    }
    return run;
  }

  @TearDown
  public void close() {
    cells.close();
  }
}
