package dev.patchwright.workflows.repair;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.event.Event;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Conclusion;
import dev.patchwright.core.repair.Dossier;
import dev.patchwright.core.repair.Finale;
import dev.patchwright.core.repair.Sender;
import dev.patchwright.core.repair.State;
import io.temporal.activity.ActivityInterface;
import org.jspecify.annotations.Nullable;

/**
 * A repair's dealings with the store. Those that return a state return what the store then holds.
 */
@ActivityInterface
public interface RepairActivities {
  /** Logs the account of what broke. Null where the repair has ended already. */
  @Nullable Opening diagnose(String repair);

  void logStage(String repair, Event.Kind kind, String text);

  void logAttempt(String repair, Attempt attempt);

  Standing conclude(String repair, Conclusion conclusion);

  Dossier takeExamples(String repair, Hash rows, Sender sender);

  /** Returns the patch's author. */
  String takePatch(String repair, Sender sender);

  State ignore(String repair, Sender sender, String why);

  State reject(String repair, Sender sender, String reason);

  /** Null where the proposal can no longer go live. */
  @Nullable Finale planPromotion(String repair);

  /**
   * The sender is null for an auto-merge. The repair still waits where the finale is out of date.
   */
  State promote(String repair, Finale finale, Attempt last, @Nullable Sender sender);

  /** Ends the search, so that the repair waits for a person. False where it was not working. */
  boolean giveUp(String repair, String cause);

  State readState(String repair);

  /**
   * Where a run starts.
   *
   * @param offered what the repair already waits on, where its first run was on another Temporal
   */
  record Opening(@JsonUnwrapped Dossier dossier, @Nullable Conclusion offered) {}

  record Standing(State state, boolean autoMerge) {}
}
