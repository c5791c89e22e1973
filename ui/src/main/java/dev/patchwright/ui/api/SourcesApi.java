package dev.patchwright.ui.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.Spans;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Finding;
import dev.patchwright.core.drift.Judgement;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.records.Key;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.records.file.RecordFormat;
import dev.patchwright.core.records.file.RecordWriter;
import dev.patchwright.core.source.Source;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.SourceDesk;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.http.SourceActions;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls under /api/sources. */
public final class SourcesApi {
  private static final String ONE = "/api/sources/{name}";

  private final Store store;
  private final SourceDesk sources;

  public SourcesApi(Desk desk) {
    this.store = desk.store();
    this.sources = desk.sources();
  }

  public void addTo(RoutesConfig routes) {
    routes.post("/api/sources", this::add);
    routes.get(
        "/api/sources",
        call -> call.json(store.list(Tables.SOURCES.all()).stream().map(SourceView::of).toList()));
    routes.get(ONE, call -> call.json(SourceView.of(store.source(call.pathParam("name")))));
    routes.get(ONE + "/records", this::records);
    routes.post(ONE + "/checks", this::check);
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
    Parts parts = Parts.of(call, SizeLimit.PAGE, SizeLimit.PARSER);
    Source source =
        sources.add(
            parts.text("name"),
            parts.page(),
            parts.parser(),
            parts.optional("key", Key::parse),
            parts.optional("every", Spans::parse),
            Gate.by(call));
    List<Row> records = store.blobs().getRows(source.published().rows());
    call.status(HttpStatus.CREATED)
        .header("Location", "/api/sources/" + source.name())
        .json(
            new AddReply(source.name(), source.live().version(), source.evidence().key(), records));
  }

  private void check(Context call) {
    Parts parts = Parts.of(call, SizeLimit.PAGE);
    Check check =
        sources.check(call.pathParam("name"), parts.optionalText("url"), parts.pushedPage());
    Judgement judgement = check.judgement();
    List<Row> records =
        check.output() == null ? List.of() : store.blobs().getRows(check.output().rows());
    call.json(
        new CheckReply(
            check.id(),
            judgement.outcome(),
            judgement.reason(),
            judgement.findings(),
            check.repair(),
            records));
  }

  private void records(Context call) {
    RecordFormat format = RecordFormat.named(requireNonNullElse(call.queryParam("format"), "json"));
    String text = RecordWriter.write(sources.records(call.pathParam("name")), format);
    call.contentType(format.mediaType()).result(text.getBytes(UTF_8));
  }

  public record AddReply(String name, int version, Key key, List<Row> records) {}

  public record CheckReply(
      String id,
      Outcome outcome,
      String reason,
      List<Finding> findings,
      @Nullable String repair,
      List<Row> records) {}
}
