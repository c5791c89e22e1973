package dev.patchwright.cli.model;

import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.client.ClientCommand;
import dev.patchwright.cli.client.Route;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.model.CostReport;
import dev.patchwright.core.model.Dollars;
import dev.patchwright.core.model.Tokens;
import dev.patchwright.core.repair.Cost;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "cost", header = "Report what models have cost, by source and month.")
public final class CostCommand extends ClientCommand {
  @Option(names = "--source", paramLabel = "NAME", description = "Only this source.")
  private @Nullable String source;

  @Option(names = "--month", paramLabel = "YYYY-MM", description = "Only this month, in UTC.")
  private @Nullable String month;

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    CostReport cost =
        api.get(Route.to("cost").with("source", source).with("month", month), CostReport.class);
    return report(cost, () -> print(terminal, cost));
  }

  private static void print(Terminal terminal, CostReport cost) {
    if (cost.calls() == 0) {
      terminal.line("No model was called.");
      return;
    }
    terminal.table(
        "MONTH,SOURCE,CALLS,INPUT,OUTPUT,THINKING,COST", cost.lines(), CostCommand::cells);
    OneShotModels.tell(terminal, new Cost(cost.calls(), cost.usd()));
  }

  private static List<String> cells(CostReport.Line line) {
    Tokens tokens = line.tokens();
    String assumed =
        line.assumedUsd().signum() == 0
            ? ""
            : " (%s assumed, for want of a bill)".formatted(Dollars.format(line.assumedUsd()));
    return List.of(
        line.month(),
        line.source(),
        String.valueOf(line.calls()),
        String.valueOf(tokens.input()),
        String.valueOf(tokens.output()),
        String.valueOf(tokens.thinking()),
        Dollars.format(line.usd()) + assumed);
  }
}
