package dev.patchwright.workflows.model;

import dev.patchwright.core.model.ModelReply;
import dev.patchwright.core.repair.Patch;
import io.temporal.activity.ActivityInterface;
import java.time.Duration;

/**
 * The calls to the model that writes patches. Each goes through the ledger, and one whose answer is
 * stored is not made again.
 */
@ActivityInterface
public interface ModelActivities {
  /** How often a call is made in all, where the service has faults or limits its rate. */
  int TRIES = 5;

  Duration FIRST_PAUSE = Duration.ofSeconds(1);

  /** Calls no model. */
  Terms readTerms(String repair);

  /** The reply's content is a {@code ModelDiagnosis}. */
  ModelReply diagnoseWithModel(Dealings dealings);

  ModelReply patchWithModel(Dealings dealings);

  /** The model sees only the code and the error. */
  ModelReply mendSyntax(String repair, Patch patch, String error);

  /**
   * Whether a model may be asked.
   *
   * @param attempts none where it may not, for the reason in {@code refusal}
   * @param configured whether any source at all could ask one
   */
  record Terms(int attempts, boolean configured, String refusal) {}
}
