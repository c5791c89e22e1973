package dev.patchwright.core.drift;

import java.util.List;

/**
 * What a page and the live parser's run on it amount to.
 *
 * @param reason one sentence
 */
public record Judgement(Outcome outcome, String reason, List<Finding> findings) {
  public static Judgement of(Outcome outcome, String reason) {
    return new Judgement(outcome, reason, List.of());
  }
}
