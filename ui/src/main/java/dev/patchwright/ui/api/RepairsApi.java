package dev.patchwright.ui.api;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.model.ModelNames;
import dev.patchwright.core.records.Row;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.store.Store;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.RepairDesk;
import dev.patchwright.ui.http.Parts;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;

/** The calls under /api/repairs. */
public final class RepairsApi {
  private static final String ONE = "/api/repairs/{id}";
  private static final int LONGEST_WAIT_SECONDS = 600;

  private final Store store;
  private final RepairDesk repairs;

  public RepairsApi(Desk desk) {
    this.store = desk.store();
    this.repairs = desk.repairs();
  }

  public void addTo(RoutesConfig routes) {
    routes.get(ONE, call -> reply(call, HttpStatus.OK, repairs.settled(id(call), waitOf(call))));
    routes.post(ONE + "/approve", this::approve);
    routes.post(ONE + "/reject", this::reject);
    routes.post(ONE + "/examples", this::examples);
    routes.post(ONE + "/patch", this::patch);
    routes.post(ONE + "/replay", this::replay);
  }

  private void approve(Context call) {
    reply(
        call,
        HttpStatus.OK,
        repairs.approve(id(call), Parts.of(call).text("sha256"), Gate.by(call)));
  }

  private void reject(Context call) {
    String reason = requireNonNullElse(Parts.of(call).optionalText("reason"), "");
    reply(call, HttpStatus.OK, repairs.reject(id(call), reason, Gate.by(call)));
  }

  private void examples(Context call) {
    List<Row> rows = Parts.of(call, SizeLimit.EXAMPLES).examples();
    reply(call, HttpStatus.ACCEPTED, repairs.examples(id(call), rows, Gate.by(call)));
  }

  private void patch(Context call) {
    Parser parser = Parts.of(call, SizeLimit.PARSER).parser();
    reply(call, HttpStatus.ACCEPTED, repairs.patch(id(call), parser, Gate.by(call)));
  }

  private void replay(Context call) {
    Parts parts = Parts.of(call, SizeLimit.EXAMPLES);
    Repair replay =
        repairs.replay(
            id(call),
            parts.optional("patchers", Patcher::parseAll),
            parts.optional("model", ModelNames::check),
            parts.optionalExamples(),
            Gate.by(call));
    reply(call.header("Location", "/api/repairs/" + replay.id()), HttpStatus.CREATED, replay);
  }

  private void reply(Context call, HttpStatus status, Repair repair) {
    call.status(status).json(RepairView.of(repair, store));
  }

  private static String id(Context call) {
    return call.pathParam("id");
  }

  private static Duration waitOf(Context call) {
    Double seconds = Doubles.tryParse(requireNonNullElse(call.queryParam("wait"), "0"));
    if (seconds == null || seconds < 0) {
      throw Refusal.badInput("\"wait\" is a number of seconds, such as wait=30.");
    }
    return Duration.ofMillis((long) (Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000));
  }
}
