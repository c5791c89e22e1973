package dev.patchwright.ui.operator;

import dev.patchwright.ui.api.OperatorsApi;
import dev.patchwright.ui.auth.Operator;
import dev.patchwright.ui.auth.Operators;
import dev.patchwright.ui.page.Screens;
import java.util.List;

/** Where an admin gives and revokes tokens. */
public final class OperatorPages {
  private final Operators operators;

  public OperatorPages(Operators operators) {
    this.operators = operators;
  }

  public record Roster(List<Operator> operators) {}

  public void addTo(Screens screens) {
    OperatorsApi api = new OperatorsApi(operators);
    screens.page("/operators", "operator/page", _ -> new Roster(operators.list()));
    screens.actionThenShow("/operators", "operator/token", api::create);
    screens.action("/operators/{name}/revoke", api::revoke);
  }
}
