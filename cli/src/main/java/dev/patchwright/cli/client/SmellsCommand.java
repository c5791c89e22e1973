package dev.patchwright.cli.client;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Spans;
import dev.patchwright.ui.smell.Smells;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "smells",
    header = "Report sources that keep breaking, and breakages with one cause.")
public final class SmellsCommand extends ClientCommand {
  @Option(
      names = "--since",
      paramLabel = "SPAN",
      description = "How far to look back. Default: 30d.")
  private @Nullable String since;

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    Smells smells = api.get(Route.to("smells").with("since", since), Smells.class);
    return report(smells, () -> print(terminal, smells));
  }

  private static void print(Terminal terminal, Smells smells) {
    terminal.line("Since %s: %s.".formatted(Cells.ago(smells.since()), toll(smells.total())));
    terminal.heading("Sources that keep breaking");
    terminal.table(
        "SOURCE,LAST BROKE,LAST REPAIR,TOLL",
        smells.repeaters(),
        it -> List.of(it.source(), Cells.ago(it.lastBroke()), it.lastRepair(), toll(it.toll())));
    terminal.heading("Breakages with one cause");
    terminal.table(
        "BEGAN,SHARED,TOLL,SOURCES",
        smells.incidents(),
        it ->
            List.of(
                Cells.ago(it.began()),
                String.join(", ", Iterables.concat(it.hosts(), it.deadSelectors())),
                toll(it.toll()),
                it.members().stream()
                    .map(Smells.Member::source)
                    .distinct()
                    .collect(joining(", "))));
  }

  private static String toll(Smells.Toll toll) {
    return "%d broke, %d open, %s in repair, %s"
        .formatted(
            toll.breakages(), toll.open(), Spans.rough(toll.inRepair()), Cells.cost(toll.cost()));
  }
}
