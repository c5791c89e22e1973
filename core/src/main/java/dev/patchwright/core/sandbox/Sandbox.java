package dev.patchwright.core.sandbox;

import java.util.List;

/** Runs parsers that nobody trusts. */
public interface Sandbox {
  /** One run for each job, in the same order. */
  List<Run> run(List<Job> jobs);
}
