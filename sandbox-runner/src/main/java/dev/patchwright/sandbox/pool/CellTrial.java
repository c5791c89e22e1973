package dev.patchwright.sandbox.pool;

import dev.patchwright.sandbox.cell.Limits;
import dev.patchwright.sandbox.cell.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;

/** Runs a cell on made-up jobs, for its {@link StartupCache}. */
public final class CellTrial {
  private static final int JOBS = 30;

  private CellTrial() {}

  /**
   * The cells' classpath must be all jars. The trial has both compilers, since code stays at the
   * level that it reached there.
   */
  public static void record(Path cache) throws IOException, InterruptedException {
    Cell cell = new Cell(CellCommand.unconfined(Limits.DEFAULT, "-XX:AOTCacheOutput=" + cache));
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
