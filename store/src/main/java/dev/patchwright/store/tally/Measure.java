package dev.patchwright.store.tally;

/** What is totalled. */
public enum Measure {
  /** By outcome. */
  CHECKS,
  /** By state. The only one that also falls. */
  OPEN_REPAIRS,
  /** By end and patcher. */
  ENDED_REPAIRS,
  /** A {@link Histogram}. */
  TIME_TO_PROPOSAL,
  /** A {@link Histogram}. */
  TIME_TO_REPAIR,
  /** By kind. */
  MODEL_TOKENS,
  /** By purpose. */
  MODEL_DOLLARS
}
