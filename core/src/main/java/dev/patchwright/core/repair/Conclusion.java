package dev.patchwright.core.repair;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.patchwright.core.blob.Hash;
import org.jspecify.annotations.Nullable;

/** How a search for a patch ended. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Conclusion {
  State state();

  record Proposal(Attempt attempt) implements Conclusion {
    public Proposal {
      if (!attempt.proven()) {
        throw new IllegalArgumentException("Only a proven patch can be proposed: " + attempt);
      }
    }

    @Override
    public State state() {
      return State.AWAITING_APPROVAL;
    }
  }

  /**
   * Nothing was proven.
   *
   * @param advice why nothing was proven, and what would help
   * @param suggestions unproven guesses at a few rows, for a person to confirm or correct
   */
  record Impasse(State state, String advice, @Nullable Hash suggestions) implements Conclusion {}
}
