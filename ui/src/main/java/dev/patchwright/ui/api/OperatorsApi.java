package dev.patchwright.ui.api;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.core.access.Role;
import dev.patchwright.ui.auth.Gate;
import dev.patchwright.ui.auth.Operator;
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

  public record CreateReply(String name, Role role, String token) {}

  public void addTo(RoutesConfig routes) {
    routes.get("/api/operators", call -> call.json(operators.list()));
    routes.post("/api/operators", call -> call.status(HttpStatus.CREATED).json(create(call)));
    routes.post("/api/operators/{name}/revoke", call -> call.json(revoke(call)));
  }

  public CreateReply create(Context call) {
    Parts parts = Parts.of(call);
    String name = parts.text("name");
    Role role = requireNonNullElse(parts.optional("role", Role::parse), Role.OPERATOR);
    return new CreateReply(name, role, operators.create(name, role, Gate.by(call)));
  }

  public Operator revoke(Context call) {
    return operators.revoke(call.pathParam("name"), Gate.by(call));
  }
}
