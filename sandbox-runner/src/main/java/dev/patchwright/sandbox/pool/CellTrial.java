package dev.patchwright.sandbox.pool;

import dev.patchwright.sandbox.cell.Limits;
import dev.patchwright.sandbox.cell.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;

/** Runs a cell on made-up jobs, for its {@link StartupCache}. */
public final class CellTrial {
  private static final int JOBS = 10;

  private CellTrial() {}

  /** The cells' classpath must be all jars. */
  public static void record(Path cache) throws IOException, InterruptedException {
    Cell cell =
        new Cell(
            CellCommand.unconfined(Limits.DEFAULT, "-XX:AOTCacheOutput=" + cache).shortLived());
    try {
      cell.awaitReady();
      for (int round = 0; round < JOBS; round++) {
        var _ = cell.run(Rehearsal.job(round));
      }
      cell.dismiss();
    } finally {
      cell.kill();
    }
  }
}
