package dev.patchwright.core.sandbox;

import java.util.List;

/** Jobs and what came of them, in the same order. */
public record Batch(List<JobRef> jobs, List<Run> runs) {}
