package dev.patchwright.workflows.setup;

import dev.patchwright.core.source.Source;
import dev.patchwright.workflows.engine.Reading;
import io.temporal.activity.ActivityInterface;
import org.jspecify.annotations.Nullable;

@ActivityInterface
public interface SourceActivities {
  /** Stores the source, with that of its detail pages, and gives it its schedule. */
  Source addSource(AddSourceWorkflow.Order order, Reading first, @Nullable Reading details);
}
