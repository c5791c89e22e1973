package dev.patchwright.core.sandbox;

import dev.patchwright.core.page.Page;

/**
 * One run of a parser on a page.
 *
 * @param traceNodes whether the trace lists the elements that each step reached, which costs time
 * @param seed of {@code Math.random()}; two runs with different seeds expose a parser that uses it
 */
public record Job(Parser parser, Page page, boolean traceNodes, int seed) {
  public static Job of(Parser parser, Page page) {
    return new Job(parser, page, false, 0);
  }

  public static Job traced(Parser parser, Page page) {
    return new Job(parser, page, true, 0);
  }

  public Job withSeed(int other) {
    return new Job(parser, page, traceNodes, other);
  }

  public JobRef ref() {
    return new JobRef(parser.sha256(), page.ref(), traceNodes, seed);
  }
}
