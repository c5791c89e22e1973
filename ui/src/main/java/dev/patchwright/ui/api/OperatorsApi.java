package dev.patchwright.ui.api;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.access.Role;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.http.Parts;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;

/** The calls under /api/operators. */
public final class OperatorsApi {
  private final Operators operators;

  public OperatorsApi(Operators operators) {
    this.operators = operators;
  }

  public void addTo(RoutesConfig routes) {
    routes.get("/api/operators", call -> call.json(operators.list()));
    routes.post("/api/operators", this::create);
    routes.post(
        "/api/operators/{name}/revoke",
        call -> call.json(operators.revoke(call.pathParam("name"), Gate.by(call))));
  }

  private void create(Context call) {
    Parts parts = Parts.of(call);
    String name = parts.text("name");
    Role role = requireNonNullElse(parts.optional("role", Role::parse), Role.OPERATOR);
    call.status(HttpStatus.CREATED)
        .json(new CreateReply(name, role, operators.create(name, role, Gate.by(call))));
  }

  public record CreateReply(String name, Role role, String token) {}
}
