package dev.patchwright.workflows.browse;

import dev.patchwright.core.browse.BrowserRun;
import io.temporal.activity.ActivityInterface;

@ActivityInterface
public interface BrowserRunActivities {
  void recordBrowserRun(BrowserRun run);
}
