package dev.patchwright.ui.http;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.SizeLimit;
import dev.patchwright.core.model.ModelNames;
import dev.patchwright.core.repair.Patcher;
import dev.patchwright.core.repair.Repair;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.desk.RepairDesk;
import io.javalin.http.Context;

/** What can be posted to the repair {@code {id}}, through the API and the pages alike. */
public record RepairActions(RepairDesk repairs) {
  public Repair approve(Context call) {
    return repairs.approve(id(call), Parts.of(call).text("sha256"), Gate.by(call));
  }

  public Repair reject(Context call) {
    String reason = requireNonNullElse(Parts.of(call).optionalText("reason"), "");
    return repairs.reject(id(call), reason, Gate.by(call));
  }

  public Repair examples(Context call) {
    return repairs.examples(id(call), Parts.of(call, SizeLimit.EXAMPLES).examples(), Gate.by(call));
  }

  /** Returns the new repair. */
  public Repair replay(Context call) {
    Parts parts = Parts.of(call, SizeLimit.EXAMPLES);
    return repairs.replay(
        id(call),
        parts.optional("patchers", Patcher::parseAll),
        parts.optional("model", ModelNames::check),
        parts.optionalExamples(),
        Gate.by(call));
  }

  public static String id(Context call) {
    return call.pathParam("id");
  }
}
