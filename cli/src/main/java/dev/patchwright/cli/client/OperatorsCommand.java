package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.ui.api.OperatorsApi;
import dev.patchwright.ui.auth.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "operators", header = "List the operators, give one a token, or revoke it.")
public final class OperatorsCommand extends ClientCommand {
  @Option(
      names = "--add",
      paramLabel = "NAME",
      description = "Make an operator, and print the token.")
  private @Nullable String added;

  @Option(
      names = "--role",
      paramLabel = "ROLE",
      description = "With --add: read-only, operator or admin. Default: operator.")
  private @Nullable String role;

  @Option(
      names = "--revoke",
      paramLabel = "NAME",
      description = "End an operator's token, sessions and standing approvals.")
  private @Nullable String revoked;

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    if (added == null ? role != null : revoked != null) {
      throw Refusal.badInput("Give --add or --revoke, not both. --role goes with --add.");
    }
    if (added != null) {
      OperatorsApi.CreateReply made =
          api.post(
              Route.to("operators"),
              new Form().text("name", added).text("role", role),
              OperatorsApi.CreateReply.class);
      terminal.progress(
          "%s has the role %s. The token can't be shown again."
              .formatted(made.name(), made.role()));
      return report(made, () -> terminal.line(made.token()));
    }
    if (revoked != null) {
      Operator gone =
          api.post(Route.to("operators", revoked, "revoke"), new Form(), Operator.class);
      return report(
          gone, () -> terminal.line("The token of %s is revoked.".formatted(gone.name())));
    }
    List<Operator> operators = List.of(api.get(Route.to("operators"), Operator[].class));
    return report(
        operators,
        () ->
            terminal.table(
                "OPERATOR,ROLE", operators, it -> List.of(it.name(), it.role().toString())));
  }
}
