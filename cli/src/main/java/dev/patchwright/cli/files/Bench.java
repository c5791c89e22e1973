package dev.patchwright.cli.files;

import dev.patchwright.activities.engine.EngineOnBlobs;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.sandbox.Job;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.sandbox.pool.CellPool;
import dev.patchwright.sandbox.worker.BatchRunner;
import dev.patchwright.workflows.engine.Engine;
import java.util.List;

/** The engine and a sandbox of its own, for a command that runs without a server. */
public final class Bench implements AutoCloseable {
  private final CellPool cells;

  private Bench(CellPool cells) {
    this.cells = cells;
  }

  /** The cell starts while the command reads its files. */
  public static Bench forOneCommand() {
    return new Bench(CellPool.startForOneCommand());
  }

  public static Bench onEveryCore() {
    return new Bench(CellPool.start(Runtime.getRuntime().availableProcessors()));
  }

  public Run run(Job job) {
    return cells.run(List.of(job)).getFirst();
  }

  public Engine engine(Blobs blobs) {
    return new Engine(new EngineOnBlobs(blobs), new BatchRunner(cells, blobs));
  }

  @Override
  public void close() {
    cells.close();
  }
}
