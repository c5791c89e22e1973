package dev.patchwright.core.repair;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Left in the store before a signed-in person's signal is sent. A signal returns nothing, so the
 * workflow answers here; one that names no ticket did not come through the sign-in.
 *
 * @param answer null until the workflow has dealt with the signal
 */
public record Ticket(
    String id, String repair, String source, String by, Instant at, @Nullable Answer answer) {
  public record Answer(boolean accepted, String reason) {}

  public Ticket answered(Answer given) {
    return new Ticket(id, repair, source, by, at, given);
  }
}
