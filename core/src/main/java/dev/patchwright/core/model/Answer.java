package dev.patchwright.core.model;

import java.time.Instant;

/**
 * What a model said. It is stored with its bill, so that nobody pays for it twice.
 *
 * @param text the answer where it is whole; the service's reason where it was blocked
 */
public record Answer(Question question, Instant at, Ending ending, String text) {
  public enum Ending {
    WHOLE,
    CUT_OFF,
    BLOCKED
  }
}
