package dev.patchwright.ui.api;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.Spans;
import dev.patchwright.core.blob.Hash;
import dev.patchwright.core.check.Check;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.repair.Attempt;
import dev.patchwright.core.repair.Cost;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.source.Version;
import dev.patchwright.store.Store;
import dev.patchwright.store.Tables;
import dev.patchwright.store.database.Query;
import dev.patchwright.store.database.Table;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that list what has happened, page by page. */
public final class HistoryApi {
  private static final String SOURCE = "/api/sources/{name}";

  private final Store store;

  public HistoryApi(Store store) {
    this.store = store;
  }

  /** A repair as a list gives it. */
  public record RepairLine(
      String id,
      String source,
      State state,
      String reason,
      @Nullable String by,
      Instant openedAt,
      @Nullable String author,
      Cost cost) {
    static RepairLine of(Repair repair) {
      Attempt proposal = repair.proposal();
      return new RepairLine(
          repair.id(),
          repair.source(),
          repair.state(),
          repair.status().reason(),
          repair.status().by(),
          repair.openedAt(),
          proposal == null ? null : proposal.patch().author(),
          repair.cost());
    }
  }

  public record CheckLine(
      String id,
      Instant at,
      int version,
      Outcome outcome,
      String reason,
      int count,
      @Nullable String repair) {
    static CheckLine of(Check check) {
      return new CheckLine(
          check.id(),
          check.at(),
          check.version(),
          check.judgement().outcome(),
          check.judgement().reason(),
          check.count(),
          check.repair());
    }
  }

  public record VersionLine(
      int number,
      Hash sha256,
      String author,
      String approvedBy,
      Instant at,
      @Nullable String repair) {
    static VersionLine of(Version version) {
      return new VersionLine(
          version.number(),
          version.parser(),
          version.author(),
          version.approvedBy(),
          version.at(),
          version.repair());
    }
  }

  public void addTo(RoutesConfig routes) {
    routes.get(
        "/api/repairs",
        call -> call.json(Listing.of(call, store, repairs(call)).map(RepairLine::of)));
    routes.get(
        "/api/repairs/{id}/events",
        call ->
            call.json(
                Listing.of(
                    call,
                    store,
                    List.of(Tables.EVENTS.all().tagged(store.repair(call.pathParam("id")).id())))));
    routes.get(
        SOURCE + "/checks", call -> call.json(ofSource(call, Tables.CHECKS).map(CheckLine::of)));
    routes.get(
        SOURCE + "/versions",
        call -> call.json(ofSource(call, Tables.VERSIONS).map(VersionLine::of)));
    routes.get(SOURCE + "/events", call -> call.json(ofSource(call, Tables.EVENTS)));
  }

  private <T> Listing<T> ofSource(Context call, Table<T> table) {
    return Listing.of(call, store, List.of(table.all().of(known(call.pathParam("name")))));
  }

  /** A source that was deleted still has its versions, and its history can be read. */
  private String known(String source) {
    return store.list(Tables.VERSIONS.all().of(source).first(1)).isEmpty()
        ? store.source(source).name()
        : source;
  }

  private List<Query<Repair>> repairs(Context call) {
    String source = call.queryParam("source");
    String since = call.queryParam("since");
    String states = call.queryParam("state");
    Query<Repair> all =
        source == null ? Tables.REPAIRS.all() : Tables.REPAIRS.all().of(known(source));
    Query<Repair> recent =
        since == null
            ? all
            : all.after(Table.Index.position(store.now().minus(Spans.parse(since))));
    return states == null
        ? List.of(recent)
        : Splitter.on(',')
            .trimResults()
            .splitToStream(states)
            .flatMap(HistoryApi::states)
            .distinct()
            .map(state -> recent.tagged(state.toString()))
            .toList();
  }

  private static Stream<State> states(String name) {
    return switch (name) {
      case "open" -> Stream.of(State.values()).filter(State::open);
      case "failed" -> Stream.of(State.NEEDS_EXAMPLES, State.UNPROVEN);
      default ->
          Stream.of(
              Stream.of(State.values())
                  .filter(state -> state.toString().equals(name))
                  .findFirst()
                  .orElseThrow(() ->
                      Refusal.badInput(
                          "There is no state \"%s\". Choose among open, failed, %s."
                              .formatted(name, Joiner.on(", ").join(State.values())))));
    };
  }
}
