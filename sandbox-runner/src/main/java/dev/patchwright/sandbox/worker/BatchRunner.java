package dev.patchwright.sandbox.worker;

import dev.patchwright.core.Json;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.blob.Blobs;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.sandbox.Batch;
import dev.patchwright.core.sandbox.JobRef;
import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Sandbox;
import dev.patchwright.workflows.sandbox.SandboxActivities;
import java.util.List;

/** Gets and puts the blobs of a batch, so that no cell ever touches them. */
public final class BatchRunner implements SandboxActivities {
  private final Sandbox sandbox;
  private final Blobs blobs;

  public BatchRunner(Sandbox sandbox, Blobs blobs) {
    this.sandbox = sandbox;
    this.blobs = blobs;
  }

  @Override
  public Hash runBatch(List<JobRef> jobs) {
    List<Run> runs = sandbox.run(jobs.stream().map(job -> job.load(blobs)).toList());
    return blobs.putScratch(Blob.of(Json.write(new Batch(jobs, runs))));
  }
}
