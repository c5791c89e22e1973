package dev.patchwright.workflows.sandbox;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.temporal.workflow.unsafe.WorkflowUnsafe;

/** Counts the sandbox's work where it was asked for, so that the sandbox needs no open port. */
public final class SandboxMeters {
  private static final String RUNS = "sandbox.runs";
  private static final String KILLS = "sandbox.kills";

  private SandboxMeters() {}

  /** A rate can't be taken of a counter that first appears at one. */
  public static void startAtZero() {
    Counter.builder(RUNS)
        .description("Parser runs that this worker asked for")
        .register(Metrics.globalRegistry);
    Counter.builder(KILLS)
        .description("Cells lost in those runs, to a limit or a crash")
        .register(Metrics.globalRegistry);
  }

  /** For workflow code. */
  public static SandboxActivities counting(SandboxActivities sandbox) {
    return jobs -> {
      SandboxActivities.Ran ran = sandbox.runBatch(jobs);
      if (!WorkflowUnsafe.isReplaying()) {
        Metrics.counter(RUNS).increment(jobs.size());
        Metrics.counter(KILLS).increment(ran.kills());
      }
      return ran;
    };
  }
}
