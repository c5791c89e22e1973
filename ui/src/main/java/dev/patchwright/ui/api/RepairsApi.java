package dev.patchwright.ui.api;

import static dev.patchwright.ui.http.RepairActions.id;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.store.Store;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.Desk;
import dev.patchwright.ui.desk.RepairDesk;
import dev.patchwright.ui.http.Parts;
import dev.patchwright.ui.http.RepairActions;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;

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
    RepairActions actions = new RepairActions(repairs);
    routes.get(ONE, call -> reply(call, HttpStatus.OK, repairs.settled(id(call), waitOf(call))));
    routes.post(ONE + "/approve", call -> reply(call, HttpStatus.OK, actions.approve(call)));
    routes.post(ONE + "/reject", call -> reply(call, HttpStatus.OK, actions.reject(call)));
    routes.post(
        ONE + "/examples", call -> reply(call, HttpStatus.ACCEPTED, actions.examples(call)));
    routes.post(ONE + "/patch", call -> reply(call, HttpStatus.ACCEPTED, patch(call)));
    routes.post(ONE + "/replay", call -> created(call, actions.replay(call)));
  }

  private Repair patch(Context call) {
    return repairs.patch(id(call), Parts.of(call, SizeLimit.PARSER).parser(), Gate.by(call));
  }

  private void created(Context call, Repair repair) {
    reply(call.header("Location", "/api/repairs/" + repair.id()), HttpStatus.CREATED, repair);
  }

  private void reply(Context call, HttpStatus status, Repair repair) {
    call.status(status).json(RepairView.of(repair, store));
  }

  private static Duration waitOf(Context call) {
    Double seconds = Doubles.tryParse(requireNonNullElse(call.queryParam("wait"), "0"));
    if (seconds == null || seconds < 0) {
      throw Refusal.badInput("\"wait\" is a number of seconds, such as wait=30.");
    }
    return Duration.ofMillis((long) (Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000));
  }
}
