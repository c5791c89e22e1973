package dev.patchwright.workflows.browse;

import dev.patchwright.core.browse.BrowserRun;
import dev.patchwright.core.fetch.Clearance;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.PageRef;
import io.temporal.activity.ActivityInterface;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What the browser worker does, on its own task queue. */
@ActivityInterface
public interface BrowserActivities {
  /** The longest that a step waits for a host's turn, on top of its own timeout. */
  Duration TURN_WAITS = Duration.ofMinutes(5);

  /** Whatever the site does is a result. */
  Browsed browse(Errand errand);

  /** A run to make. It may have queued since it was cleared, so it takes the host's turns anew. */
  record Errand(String id, String source, String check, Request request, Clearance clearance) {}

  /** The page is null exactly where the run failed. */
  record Browsed(BrowserRun run, @Nullable PageRef page) {}
}
