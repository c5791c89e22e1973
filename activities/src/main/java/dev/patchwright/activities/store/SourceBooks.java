package dev.patchwright.activities.store;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.rules.Sources;
import dev.patchwright.workflows.client.Schedules;
import dev.patchwright.workflows.setup.AddSourceWorkflow;
import dev.patchwright.workflows.setup.SourceActivities;

/** Enters a new source. */
public final class SourceBooks implements SourceActivities {
  private final Store store;
  private final Schedules schedules;

  public SourceBooks(Store store, Schedules schedules) {
    this.store = store;
    this.schedules = schedules;
  }

  @Override
  public Source addSource(AddSourceWorkflow.Order order, Key key, Baseline first) {
    Source source =
        store.change(
            change ->
                new Sources(change, store.blobs())
                    .add(order.name(), order.settings(), order.parser(), key, first, order.by()));
    schedules.follow(source);
    return source;
  }
}
