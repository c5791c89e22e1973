package dev.patchwright.ui.desk;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.page.PageRef;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Learning;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.workflows.check.CheckWorkflow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sources whose scraper lives elsewhere, and posts its page and its own rows. */
public final class OutsideJobs {
  private final Store store;
  private final Workbench workbench;
  private final SourceDesk sources;

  OutsideJobs(Store store, Workbench workbench, SourceDesk sources) {
    this.store = store;
    this.workbench = workbench;
    this.sources = sources;
  }

  /**
   * Learns a stand-in from the rows. Fields that are not on the page, such as a timestamp, go
   * unwatched.
   */
  public Source add(String name, PageInput page, List<Row> rows, @Nullable Key key, String by) {
    requirePage(page.pushed());
    Learning learning = workbench.tryToLearn(page, rows, false);
    List<Row> watched = rows;
    if (learning instanceof Learning.NotLearned(List<String> fields, _)
        && !fields.isEmpty()
        && !fields.containsAll(Row.fieldsOf(rows))) {
      watched = rows.stream().map(row -> row.without(fields)).toList();
      learning = workbench.tryToLearn(page, watched, false);
    }
    Learning.Learned standIn = learning.orRefuse();
    if (!Row.sameRecords(watched, standIn.records())) {
      throw Refusal.unprocessable(
          "The job gave %d rows, but the list that holds them has %d. Post its rows before it filters any."
              .formatted(rows.size(), standIn.records().size()));
    }
    Settings settings = Settings.of(page.request(), null).withOrigin(Origin.ELSEWHERE);
    return sources.add(
        new NewSource(name, settings, standIn.parser(), key, page.pushed(), null), by);
  }

  public Check check(
      String name, @Nullable String url, PageInput.@Nullable Upload pushed, List<Row> rows) {
    Source source = store.source(name);
    if (source.settings().origin() != Origin.ELSEWHERE) {
      throw Refusal.badInput(
          "%s has a parser of its own, so it takes no rows. Post the page alone.".formatted(name));
    }
    requirePage(pushed);
    List<Row> known = store.blobs().getRows(source.evidence().baselines().getFirst().rows());
    List<String> fields = Row.fieldsOf(known);
    Hash posted = store.blobs().putJson(rows.stream().map(row -> row.only(fields)).toList());
    PageRef page =
        new PageInput(
                requireNonNullElse(url, source.settings().request().url()),
                pushed,
                source.settings().request().charset())
            .save(store);
    return sources.check(new CheckWorkflow.Order(name, page, posted, null, false));
  }

  private static void requirePage(PageInput.@Nullable Upload pushed) {
    if (pushed == null) {
      throw Refusal.badInput(
          "Rows are judged by the page that they were read from. Send it too, as the part \"page\".");
    }
  }
}
