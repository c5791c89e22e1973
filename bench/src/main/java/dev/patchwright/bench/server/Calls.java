package dev.patchwright.bench.server;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Verify;
import com.google.common.base.VerifyException;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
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

  private static final String NO_CARD = "The break got no right approval card.";

  record Checked(Outcome outcome, String reason, @Nullable String repair) {
    String requireRepair() {
      return Verify.verifyNotNull(repair, "The break was judged %s. %s", outcome, reason);
    }
  }

  record Settled(State state, String reason, @Nullable List<Row> records, @Nullable Patch patch) {
    record Patch(String sha256, Parser parser) {}

    boolean offers(List<Row> right) {
      return state == State.AWAITING_APPROVAL && records != null && Row.sameRecords(records, right);
    }
  }

  private record Learned(Parser parser) {}

  record Card(String source, String repair, double millis) {}

  /** Returns the new source's name. */
  String add(Form settings) {
    String name = "bench-" + Ids.next();
    post(Route.to("sources"), settings.text("name", name));
    return name;
  }

  String add(Page page, Parser parser, Form more) {
    return add(with(more, page).file("parser", parser.blob()));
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
                        Page.of(url.apply(i), Instant.now(), Boards.healthy(i, Boards.ROWS)),
                        Boards.SCRAPER,
                        new Form().text("every", every))))
        .toList();
  }

  /** With no page in the form, the server fetches one. */
  Checked check(String source, Form form) {
    return api.post(Route.to("sources", source, "checks"), form, Checked.class);
  }

  @CanIgnoreReturnValue
  Checked checkHealthy(String source, Form form) {
    Checked checked = check(source, form);
    Verify.verify(
        checked.outcome() == Outcome.HEALTHY,
        "A healthy page was judged %s. %s",
        checked.outcome(),
        checked.reason());
    return checked;
  }

  void checkHealthy(String source, Page page) {
    checkHealthy(source, with(new Form(), page));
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
    String repair = check(source, with(new Form(), played.after().page())).repair();
    if (repair == null) {
      return Optional.empty();
    }
    Settled settled = settle(repair);
    Card card = new Card(source, repair, (System.nanoTime() - start) / 1e6);
    return settled.offers(played.after().rows()) ? Optional.of(card) : Optional.empty();
  }

  @CanIgnoreReturnValue
  Card awaitRightCard(Case played) {
    return breakAndAwaitCard(played).orElseThrow(() -> new VerifyException(NO_CARD));
  }

  /** The repair, once it has stopped working. */
  Settled settle(String repair) {
    return api.get(Route.to("repairs", repair).with("wait", "120"), Settled.class);
  }

  @CanIgnoreReturnValue
  Settled.Patch requireCard(String repair, List<Row> right) {
    Settled settled = settle(repair);
    Verify.verify(settled.offers(right), "%s %s", NO_CARD, settled.reason());
    return requireNonNull(settled.patch());
  }

  Parser learn(Snapshot from) {
    Form form = with(new Form(), from.page()).file("examples", asFile(from.rows()));
    return api.post(Route.to("learn"), form, Learned.class).parser();
  }

  @CanIgnoreReturnValue
  JsonNode post(Route route, Form form) {
    return api.post(route, form, JsonNode.class);
  }

  static Form with(Form form, Page page) {
    return form.text("url", page.url()).file("page", page.body());
  }

  static Blob asFile(List<Row> rows) {
    return Blob.of(Json.write(rows));
  }
}
