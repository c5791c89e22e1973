package dev.patchwright.workflows;

/** The task queues. The sandbox has its own, so that its worker can run with no privileges. */
public final class Queues {
  public static final String MAIN = "patchwright";
  public static final String SANDBOX = "patchwright-sandbox";

  private Queues() {}
}
