package dev.patchwright.sandbox.worker;

import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.sandbox.Batch;
import dev.patchwright.core.sandbox.JobRef;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.workflows.sandbox.SandboxActivities;
import java.util.List;
import java.util.function.LongSupplier;

/** Gets and puts the blobs of a batch, so that no cell ever touches them. */
public final class BatchRunner implements SandboxActivities {
  private final Sandbox sandbox;
  private final Blobs blobs;
  private final LongSupplier kills;
  private long killsReported;

  /** For a sandbox whose lost cells nobody counts. */
  public BatchRunner(Sandbox sandbox, Blobs blobs) {
    this(sandbox, blobs, () -> 0);
  }

  BatchRunner(Sandbox sandbox, Blobs blobs, LongSupplier kills) {
    this.sandbox = sandbox;
    this.blobs = blobs;
    this.kills = kills;
  }

  @Override
  public Ran runBatch(List<JobRef> jobs) {
    List<Run> runs = sandbox.run(jobs.stream().map(job -> job.load(blobs)).toList());
    return new Ran(blobs.putScratch(Blob.of(Json.write(new Batch(jobs, runs)))), newKills());
  }

  private synchronized int newKills() {
    long before = killsReported;
    killsReported = kills.getAsLong();
    return Math.toIntExact(killsReported - before);
  }
}
