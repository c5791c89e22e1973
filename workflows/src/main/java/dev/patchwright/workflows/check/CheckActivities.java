package dev.patchwright.workflows.check;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.check.Inspection;
import dev.patchwright.core.check.Recording;
import dev.patchwright.core.fetch.Validators;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Settings;
import io.temporal.activity.ActivityInterface;
import org.jspecify.annotations.Nullable;

/** A check's dealings with the store. */
@ActivityInterface
public interface CheckActivities {
  Plan planCheck(String source);

  /** Also starts and ends the repairs that the check calls for. */
  Recording recordCheck(
      String id, Grounds grounds, Inspection inspection, @Nullable Validators validators);

  void adoptStandIn(Grounds grounds, Hash parser, Baseline rows);

  /**
   * What a check starts from.
   *
   * @param last the check before, where its judgement still holds for an unchanged page
   */
  record Plan(Grounds grounds, Settings settings, @Nullable Check last) {}
}
