package dev.patchwright.browser.run;

import static java.util.Objects.requireNonNull;

/** Ends a step. The message is one sentence that names no step and no time. */
final class StepFailed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  enum Kind {
    /** Something on the page was in the way or missing, perhaps because of a popup. */
    STUCK,
    /** The site answered with an error, or not at all. */
    SITE,
    /** The site does not want us. */
    BLOCKED,
    OTHER
  }

  final Kind kind;

  StepFailed(Kind kind, String cause) {
    super(cause, null, false, false);
    this.kind = kind;
  }

  String cause() {
    return requireNonNull(getMessage());
  }
}
