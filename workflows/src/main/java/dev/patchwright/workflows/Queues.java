package dev.patchwright.workflows;

/** The task queues. The sandbox has its own, so that its worker can run with no privileges. */
public final class Queues {
  public static final String MAIN = "patchwright";
  public static final String SANDBOX = "patchwright-sandbox";
  public static final String BROWSER = "patchwright-browser";

  /** Never given work. A worker whose browsers are all busy polls only this, and so is seen. */
  public static final String BROWSER_PRESENCE = "patchwright-browser-presence";

  private Queues() {}
}
