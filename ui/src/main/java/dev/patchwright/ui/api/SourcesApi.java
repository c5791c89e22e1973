package dev.patchwright.ui.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.Spans;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.fetch.Request;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.file.RecordFormat;
import dev.patchwright.core.records.file.RecordWriter;
import dev.patchwright.core.source.Baseline;
import dev.patchwright.core.source.Cadence;
import dev.patchwright.core.source.Crawl;
import dev.patchwright.core.source.Origin;
import dev.patchwright.core.source.Settings;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.NewSource;
import dev.patchwright.ui.desk.OutsideJobs;
import dev.patchwright.ui.desk.SourceDesk;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.http.SourceActions;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls under /api/sources. */
public final class SourcesApi {
  private static final String ONE = "/api/sources/{name}";

  private final Store store;
  private final SourceDesk sources;
  private final OutsideJobs jobs;

  public SourcesApi(Desk desk) {
    this.store = desk.store();
    this.sources = desk.sources();
    this.jobs = desk.outsideJobs();
  }

  public void addTo(RoutesConfig routes) {
    routes.post("/api/sources", this::add);
    routes.get(
        "/api/sources",
        call -> call.json(store.list(Tables.SOURCES.all()).stream().map(SourceView::of).toList()));
    routes.get(ONE, call -> call.json(SourceView.of(store.source(call.pathParam("name")))));
    routes.get(ONE + "/records", this::records);
    routes.post(ONE + "/checks", this::check);
    routes.post(
        ONE + "/delete",
        call -> call.json(new DeleteReply(sources.delete(call.pathParam("name"), Gate.by(call)))));
    SourceActions.of(sources).forEach((verb, action) -> act(routes, verb, action));
  }

  private static void act(RoutesConfig routes, String verb, SourceActions.Action action) {
    routes.post(
        ONE + "/" + verb,
        call ->
            call.json(
                SourceView.of(
                    action.apply(call.pathParam("name"), Parts.of(call), Gate.by(call)))));
  }

  private void add(Context call) {
    Parts parts = Parts.of(call, SizeLimit.values());
    List<Row> rows = parts.optionalRows();
    if (rows != null && (parts.has("parser") || parts.has("every"))) {
      throw Refusal.badInput(
          "A job that posts its own \"rows\" has no \"parser\" and no \"every\". Send the one or the other.");
    }
    Key key = parts.optional("key", Key::parse);
    Source source =
        rows != null
            ? jobs.add(parts.text("name"), parts.page(), rows, key, Gate.by(call))
            : sources.add(
                new NewSource(
                    parts.text("name"),
                    settings(parts),
                    parts.parser(),
                    key,
                    parts.pushedPage(),
                    parts.optionalParser("details")),
                Gate.by(call));
    List<Row> records = store.blobs().getRows(source.evidence().baselines().getFirst().rows());
    call.status(HttpStatus.CREATED)
        .header("Location", "/api/sources/" + source.name())
        .json(
            new AddReply(source.name(), source.live().version(), source.evidence().key(), records));
  }

  private static Settings settings(Parts parts) {
    Integer pages = parts.optional("pages", text -> requireNonNullElse(Ints.tryParse(text), 0));
    Duration refresh =
        requireNonNullElse(parts.optional("refresh", Spans::parse), Crawl.Details.USUAL_REFRESH);
    Crawl crawl =
        new Crawl(
            parts.optional(
                "next",
                next ->
                    new Crawl.Paging(next, requireNonNullElse(pages, Crawl.Paging.USUAL_LIMIT))),
            parts.optional("link", link -> new Crawl.Details(link, refresh)));
    return Settings.of(
            Request.get(Page.checkUrl(parts.text("url")))
                .withCharset(parts.charset())
                .withBrowsing(parts.optionalSteps()),
            parts.optional("every", Cadence::parse))
        .withCrawl(crawl);
  }

  private void check(Context call) {
    String name = call.pathParam("name");
    boolean elsewhere = store.source(name).settings().origin() == Origin.ELSEWHERE;
    Parts parts =
        elsewhere
            ? Parts.of(call, SizeLimit.PAGE, SizeLimit.EXAMPLES)
            : Parts.of(call, SizeLimit.PAGE);
    List<Row> rows = parts.optionalRows();
    String url = parts.optionalText("url");
    Check check =
        rows == null
            ? sources.check(name, url, parts.pushedPage())
            : jobs.check(name, url, parts.pushedPage(), rows);
    Judgement judgement = check.judgement();
    call.json(
        new CheckReply(
            check.id(),
            judgement.outcome(),
            judgement.reason(),
            judgement.findings(),
            check.repair(),
            requireNonNullElse(rows(check.records()), List.of()),
            rows(check.rescued())));
  }

  private @Nullable List<Row> rows(@Nullable Baseline records) {
    return records == null ? null : store.blobs().getRows(records.rows());
  }

  private void records(Context call) {
    RecordFormat format = RecordFormat.named(requireNonNullElse(call.queryParam("format"), "json"));
    String text = RecordWriter.write(sources.records(call.pathParam("name")), format);
    call.contentType(format.mediaType()).result(text.getBytes(UTF_8));
  }

  public record AddReply(String name, int version, Key key, List<Row> records) {}

  public record DeleteReply(List<String> deleted) {}

  public record CheckReply(
      String id,
      Outcome outcome,
      String reason,
      List<Finding> findings,
      @Nullable String repair,
      List<Row> records,
      @Nullable List<Row> rescued) {}
}
