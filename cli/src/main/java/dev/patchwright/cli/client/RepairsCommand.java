package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.ui.api.HistoryApi.RepairLine;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "repairs", header = "List repairs, newest first.")
public final class RepairsCommand extends ClientCommand {
  @Option(names = "--source", paramLabel = "SOURCE", description = "Only this source's.")
  private @Nullable String source;

  @Option(
      names = "--state",
      paramLabel = "LIST",
      description = "Only in these states, with commas; also open and failed.")
  private @Nullable String states;

  @Option(
      names = "--since",
      paramLabel = "SPAN",
      description = "Only those opened within, say, 7d.")
  private @Nullable String since;

  @Option(names = "--limit", paramLabel = "N", description = "At most so many. Default: 50.")
  private int limit = 50;

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    List<RepairLine> repairs =
        api.list(
            Route.to("repairs").with("source", source).with("state", states).with("since", since),
            RepairLine.class,
            limit);
    if (repairs.size() == limit) {
      terminal.progress("These are the newest %d. --limit shows more.".formatted(limit));
    }
    return report(repairs, () -> Lists.repairs(terminal, repairs));
  }
}
