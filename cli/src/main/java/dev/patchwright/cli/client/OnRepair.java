package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.ui.api.RepairView;
import picocli.CommandLine.Parameters;

/** A command on one repair, which is named by its id or by its source. */
abstract class OnRepair extends ClientCommand {
  @Parameters(index = "0", paramLabel = "REPAIR", description = RepairCalls.NAMED)
  private String name = "";

  abstract int act(RepairView repair, RepairCalls calls, Terminal terminal);

  @Override
  protected final int run(ApiClient api, Terminal terminal) {
    RepairCalls calls = new RepairCalls(api);
    return act(calls.find(name), calls, terminal);
  }

  final int card(Terminal terminal, RepairView repair) {
    return report(repair, () -> RepairText.cardAndNextStep(terminal, repair));
  }

  final int headline(Terminal terminal, RepairView repair) {
    return report(repair, () -> terminal.line(RepairText.headline(repair)));
  }
}
