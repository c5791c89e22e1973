package dev.patchwright.bench.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.patchwright.bench.input.Boards;
import dev.patchwright.bench.input.Case;
import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.client.Form;
import dev.patchwright.cli.client.Route;
import dev.patchwright.core.Ids;
import dev.patchwright.core.Json;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.core.page.Page;
import dev.patchwright.core.page.Snapshot;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.State;
import dev.patchwright.core.sandbox.Parser;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an operator's script does through the HTTP API. A time counts only where the answer is
 * right.
 */
record Calls(ApiClient api) {
  /** Enough to keep two cores busy while each call waits for the disk. */
  static final int AT_ONCE = 8;

  private record Checked(Outcome outcome, String reason, @Nullable String repair) {}

  private record Settled(State state, @Nullable List<Row> records) {}

  private record Learned(Parser parser) {}

  record Card(String source, String repair, double millis) {}

  /** Returns the new source's name. */
  String add(Page page, Parser parser, Form more) {
    String name = "bench-" + Ids.next();
    var _ =
        api.post(
            Route.to("sources"),
            with(more, page).text("name", name).file("parser", parser.blob()),
            JsonNode.class);
    return name;
  }

  /** Adds Fauxpost's board once for each number, at the address that the number is given. */
  List<String> addBoards(int count, IntFunction<String> url, @Nullable String every) {
    return IntStream.range(0, count)
        .boxed()
        .gather(
            Gatherers.mapConcurrent(
                AT_ONCE,
                i ->
                    add(
                        Page.of(url.apply(i), Instant.now(), Boards.healthy(i)),
                        Boards.SCRAPER,
                        new Form().text("every", every))))
        .toList();
  }

  void checkHealthy(String source, Page page) {
    Checked checked = check(source, page);
    if (checked.outcome() != Outcome.HEALTHY) {
      throw Refusal.unprocessable(
          "A healthy page was judged %s. %s".formatted(checked.outcome(), checked.reason()));
    }
  }

  /**
   * From pushing the broken page to its approval card; empty where none with the right records
   * came.
   */
  Optional<Card> breakAndAwaitCard(Case played) {
    String source;
    try {
      Parser parser = played.parser() != null ? played.parser() : learn(played.before());
      source =
          add(
              played.before().page(),
              parser,
              new Form().text("key", String.join(",", played.key().fields())));
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.UNPROCESSABLE) {
        throw refusal;
      }
      return Optional.empty();
    }
    long start = System.nanoTime();
    String repair = check(source, played.after().page()).repair();
    if (repair == null) {
      return Optional.empty();
    }
    Settled settled = api.get(Route.to("repairs", repair).with("wait", "120"), Settled.class);
    Card card = new Card(source, repair, (System.nanoTime() - start) / 1e6);
    boolean right =
        settled.state() == State.AWAITING_APPROVAL
            && settled.records() != null
            && Row.sameRecords(settled.records(), played.after().rows());
    return right ? Optional.of(card) : Optional.empty();
  }

  private Checked check(String source, Page page) {
    return api.post(Route.to("sources", source, "checks"), with(new Form(), page), Checked.class);
  }

  Parser learn(Snapshot from) {
    Form form = with(new Form(), from.page()).file("examples", Blob.of(Json.write(from.rows())));
    return api.post(Route.to("learn"), form, Learned.class).parser();
  }

  static Form with(Form form, Page page) {
    return form.text("url", page.url()).file("page", page.body());
  }
}
