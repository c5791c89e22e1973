package dev.patchwright.sandbox.cell;

import dev.patchwright.core.sandbox.Run;
import dev.patchwright.core.sandbox.Trace;

/** Ends a run with a result. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Run.Cause kind;
  private final String text;

  Failure(Run.Cause kind, String text) {
    super(text, null, false, false);
    this.kind = kind;
    this.text = text;
  }

  Run asRun(Trace trace) {
    return new Run.Failed(kind, text, trace);
  }
}
