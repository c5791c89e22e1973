package dev.patchwright.ui.desk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Handover;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.core.source.AutoMerge;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Incident;
import dev.patchwright.core.source.ModelUse;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.rules.Deletion;
import dev.patchwright.store.rules.Rollback;
import dev.patchwright.store.rules.Sources;
import dev.patchwright.workflows.check.CheckWorkflow;
import dev.patchwright.workflows.client.Runs;
import dev.patchwright.workflows.client.Schedules;
import dev.patchwright.workflows.setup.AddSourceWorkflow;
import io.grpc.StatusRuntimeException;
import io.temporal.failure.TemporalException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What an operator can do to a source. */
public final class SourceDesk {
  private static final Logger LOG = LoggerFactory.getLogger(SourceDesk.class);

  private final Store store;
  private final Runs runs;
  private final Schedules schedules;

  SourceDesk(Store store, Runs runs, Schedules schedules) {
    this.store = store;
    this.runs = runs;
    this.schedules = schedules;
  }

  public Source add(
      String name,
      PageInput page,
      Parser parser,
      @Nullable Key key,
      @Nullable Cadence every,
      String by) {
    return add(
        new NewSource(name, Settings.of(page.request(), every), parser, key, page.pushed(), null),
        by);
  }

  /**
   * A source of many pages serves nothing until its first check, which starts here, has read them
   * all.
   */
  public Source add(NewSource added, String by) {
    added.check();
    String name = added.name();
    if (store.find(Tables.SOURCES, name).isPresent()) {
      throw Sources.nameTaken(name);
    }
    Parser details = added.detailParser();
    AddSourceWorkflow.Order order =
        new AddSourceWorkflow.Order(
            name,
            added.settings(),
            store.blobs().put(added.parser().blob()),
            added.key(),
            new PageInput(added.settings().request().url(), added.pushed()).save(store),
            details == null ? null : store.blobs().put(details.blob()),
            by);
    Source source = runs.execute(AddSourceWorkflow.class, "add", name, run -> run.run(order));
    if (!source.settings().onePageIsAll() && added.pushed() == null) {
      runs.startCheck(name);
    }
    return source;
  }

  /** Checks the pushed page, or else a fresh one; the source's own address stands in for none. */
  public Check check(String name, @Nullable String url, PageInput.@Nullable Upload pushed) {
    Settings settings = store.source(name).settings();
    if (settings.origin() == Origin.ELSEWHERE) {
      throw Refusal.badInput(
          "%s is scraped elsewhere. Its job posts each check, with the parts \"page\" and \"rows\"."
              .formatted(name));
    }
    PageInput page =
        new PageInput(
            requireNonNullElse(url, settings.request().url()),
            pushed,
            settings.request().charset());
    return check(
        new CheckWorkflow.Order(
            name, page.save(store), null, url == null ? null : page.url(), false));
  }

  Check check(CheckWorkflow.Order order) {
    return runs.execute(CheckWorkflow.class, "check", order.source(), run -> run.run(order));
  }

  /** The last good records. */
  public List<Row> records(String name) {
    return store.blobs().getRows(store.source(name).published().rows());
  }

  public Source rollback(String name, String by) {
    carryOut(store.change(change -> Rollback.byOperator(change, store.blobs(), name, by)));
    return store.source(name);
  }

  /** Returns the names of those that went: the source, and that of its detail pages. */
  public List<String> delete(String name, String by) {
    List<Handover> deleted = store.change(change -> Deletion.of(change, name, by));
    tellTemporal(() -> {
      schedules.remove(name);
      deleted.forEach(runs::carryOut);
    });
    return deleted.stream().map(Handover::source).toList();
  }

  /** Forgets every repair and retirement since the source stood as in {@code first}. */
  public void startOver(Source first, String by) {
    carryOut(store.change(change -> Rollback.startOver(change, store.blobs(), first, by)));
  }

  /** "This output is right." With {@code check}, only if that is still what the parser gives. */
  public Source accept(String name, @Nullable String check, String by) {
    carryOut(store.change(change -> new Sources(change, store.blobs()).accept(name, check, by)));
    return store.source(name);
  }

  /** Gives up on a field. A drifted source's newest page is then judged again without it. */
  public Source retire(String name, String field, String by) {
    Incident incident = store.source(name).incident();
    carryOut(store.change(change -> new Sources(change, store.blobs()).retire(name, field, by)));
    if (incident != null) {
      Baseline newest = requireNonNull(incident.newest().output());
      boolean posted = store.source(name).settings().origin() == Origin.ELSEWHERE;
      check(
          new CheckWorkflow.Order(name, newest.page(), posted ? newest.rows() : null, null, false));
    }
    return store.source(name);
  }

  public Source pause(String name, boolean paused, String by) {
    Source source =
        configure(name, it -> it.withPaused(paused), paused ? "Paused." : "Resumed.", by);
    tellTemporal(() -> schedules.follow(source));
    return source;
  }

  /** Grants a standing approval that applies after so many in a row, or with null withdraws it. */
  public Source autoMerge(String name, @Nullable Integer after, String by) {
    if (after == null) {
      return configure(name, it -> it.withAutoMerge(null), "Auto-merge was withdrawn.", by);
    }
    if (after < 1) {
      throw Refusal.badInput(
          "Auto-merge is earned by approvals, so it can't apply after %d. Ask for 1 or more."
              .formatted(after));
    }
    String text = "Auto-merge was granted, after %d approvals in a row.".formatted(after);
    return configure(name, it -> it.withAutoMerge(new AutoMerge(by, after)), text, by);
  }

  public Source emptyClears(String name, boolean clears, String by) {
    String text =
        clears ? "An empty list now clears the records." : "An empty list now keeps the records.";
    return configure(name, it -> it.withEmptyClears(clears), text, by);
  }

  public Source patchers(String name, List<Patcher> order, String by) {
    return configure(
        name,
        it -> it.withPatchers(order),
        "The patchers are now %s.".formatted(Joiner.on(", ").join(order)),
        by);
  }

  public Source models(String name, ModelUse use, String by) {
    return configure(name, it -> it.withModels(use), "Models are now %s.".formatted(use), by);
  }

  private Source configure(String name, UnaryOperator<Settings> edit, String what, String by) {
    return store.change(
        change -> new Sources(change, store.blobs()).configure(name, edit, what, by));
  }

  private void carryOut(Handover handover) {
    tellTemporal(() -> runs.carryOut(handover));
  }

  /** The change has taken effect, and a caller who was told to try again might roll back twice. */
  private static void tellTemporal(Runnable call) {
    try {
      call.run();
    } catch (TemporalException | StatusRuntimeException e) {
      LOG.warn("Temporal missed a change, and a worker will tell it later: {}", e.getMessage());
    }
  }
}
