package dev.patchwright.workflows.repair;

import dev.patchwright.core.repair.Attempt;
import io.temporal.activity.ActivityInterface;

/** The second opinion. It returns nothing, so no decision can depend on it. */
@ActivityInterface
public interface ReviewActivities {
  void review(String repair, Attempt proposal);
}
