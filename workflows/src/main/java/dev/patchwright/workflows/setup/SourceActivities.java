package dev.patchwright.workflows.setup;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import io.temporal.activity.ActivityInterface;

@ActivityInterface
public interface SourceActivities {
  /** Stores the source, and gives it its schedule. */
  Source addSource(AddSourceWorkflow.Order order, Key key, Baseline first);
}
