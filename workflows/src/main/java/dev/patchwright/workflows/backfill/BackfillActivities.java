package dev.patchwright.workflows.backfill;

import dev.patchwright.core.check.Grounds;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.source.Baseline;
import io.temporal.activity.ActivityInterface;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

@ActivityInterface
public interface BackfillActivities {
  /** Null where the repair's patch is no longer live. */
  @Nullable Gap planBackfill(String repair, Instant after);

  void fillGap(String repair, List<Baseline> pages);

  /**
   * The next stretch of a gap.
   *
   * @param pages oldest first; none where the gap has been gone through
   */
  record Gap(Grounds grounds, List<PageRef> pages) {}
}
