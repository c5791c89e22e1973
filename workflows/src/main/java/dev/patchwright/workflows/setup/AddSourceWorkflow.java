package dev.patchwright.workflows.setup;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.workflows.Refusals;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.engine.Engine;
import dev.patchwright.workflows.engine.Reading;
import dev.patchwright.workflows.fetch.Fetching;
import dev.patchwright.workflows.fetch.PageChoice;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import org.jspecify.annotations.Nullable;

/** Runs a parser once, and watches it from then on with those records as the first baseline. */
@WorkflowInterface
public interface AddSourceWorkflow {
  @WorkflowMethod
  Source run(Order order);

  /**
   * The source to add.
   *
   * @param key inferred where null
   * @param page a pushed page; without it, one is fetched
   */
  record Order(
      String name,
      Settings settings,
      Hash parser,
      @Nullable Key key,
      @Nullable PageRef page,
      String by) {}

  final class Impl implements AddSourceWorkflow {
    @Override
    public Source run(Order order) {
      PageRef page =
          new Fetching().require(new PageChoice(order.settings().request(), order.page()));
      Reading reading = Engine.inWorkflow().read(order.parser(), page);
      Key key = requireNonNullElse(order.key(), reading.likelyKey());
      try {
        key.checkAmong(reading.fields());
      } catch (Refusal refusal) {
        throw Refusals.toFailure(refusal);
      }
      return Stubs.onStore(SourceActivities.class).addSource(order, key, reading.output());
    }
  }
}
