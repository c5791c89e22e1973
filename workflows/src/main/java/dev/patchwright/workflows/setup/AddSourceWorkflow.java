package dev.patchwright.workflows.setup;

import static java.util.Objects.requireNonNull;

import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.workflows.Stubs;
import dev.patchwright.workflows.crawl.CrawlActivities;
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
   * @param detailParser set exactly where the settings ask for detail pages
   */
  record Order(
      String name,
      Settings settings,
      Hash parser,
      @Nullable Key key,
      @Nullable PageRef page,
      @Nullable Hash detailParser,
      String by) {}

  final class Impl implements AddSourceWorkflow {
    private final CrawlActivities pages = Stubs.onStore(CrawlActivities.class);
    private final Engine engine = Engine.inWorkflow();

    @Override
    public Source run(Order order) {
      Fetching fetching = new Fetching(order.name());
      Crawl crawl = order.settings().crawl();
      PageRef page = fetching.require(new PageChoice(order.settings().request(), order.page()));
      Reading list = engine.read(order.parser(), page);
      if (crawl.paging() != null) {
        // Refuses a selector that can't be read, before anything is stored.
        var _ = pages.findNextLink(order.name(), list.output(), crawl.paging().next(), 1, true);
      }
      Reading details = null;
      if (crawl.details() != null) {
        Request first =
            order
                .settings()
                .request()
                .follow(pages.firstLink(list.output().rows(), crawl.details()));
        details =
            engine.read(
                requireNonNull(order.detailParser()),
                fetching.require(new PageChoice(first, null)));
      }
      return Stubs.onStore(SourceActivities.class).addSource(order, list, details);
    }
  }
}
