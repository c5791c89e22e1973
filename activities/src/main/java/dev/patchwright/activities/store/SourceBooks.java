package dev.patchwright.activities.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.rules.Sources;
import dev.patchwright.workflows.client.Schedules;
import dev.patchwright.workflows.engine.Reading;
import dev.patchwright.workflows.setup.AddSourceWorkflow;
import dev.patchwright.workflows.setup.SourceActivities;
import org.jspecify.annotations.Nullable;

/** Enters a new source. */
public final class SourceBooks implements SourceActivities {
  private final Store store;
  private final Schedules schedules;

  public SourceBooks(Store store, Schedules schedules) {
    this.store = store;
    this.schedules = schedules;
  }

  @Override
  public Source addSource(AddSourceWorkflow.Order order, Reading first, @Nullable Reading details) {
    Key key = requireNonNullElse(order.key(), first.likelyKey());
    key.checkAmong(first.fields());
    Source source =
        store.change(change -> {
          Sources sources = new Sources(change, store.blobs());
          Source list =
              sources.add(
                  order.name(), order.settings(), order.parser(), key, first.output(), order.by());
          if (details != null) {
            addDetails(sources, order, details);
          }
          return list;
        });
    if (source.settings().every() != null) {
      schedules.follow(source);
    }
    return source;
  }

  private static void addDetails(Sources sources, AddSourceWorkflow.Order order, Reading first) {
    Settings settings = order.settings().forDetails(first.output().page().url());
    sources.add(
        Crawl.Details.sourceOf(order.name()),
        settings,
        requireNonNull(order.detailParser()),
        first.likelyKey(),
        first.output(),
        order.by());
  }
}
