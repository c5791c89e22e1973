package dev.patchwright.cli.client;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.ui.api.HistoryApi.RepairLine;
import dev.patchwright.ui.api.NoticesApi;
import dev.patchwright.ui.api.SourceView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
    name = "status",
    header = "Show whether the server is ready, and what needs a person.",
    description = "Exits with 1 where the server is not ready.")
public final class StatusCommand extends ClientCommand {
  record Status(
      String server,
      boolean ready,
      @Nullable String problem,
      Map<Outcome, Long> outcomes,
      List<SourceView> unhealthy,
      List<RepairLine> openRepairs,
      List<NoticesApi.ChannelView> notices) {}

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    List<SourceView> sources = List.of(api.get(Route.to("sources"), SourceView[].class));
    Optional<String> problem = api.unready();
    Status status =
        new Status(
            api.address(),
            problem.isEmpty(),
            problem.orElse(null),
            sources.stream().collect(groupingBy(SourceView::outcome, TreeMap::new, counting())),
            sources.stream().filter(source -> source.outcome() != Outcome.HEALTHY).toList(),
            api.list(
                Route.to("repairs").with("state", "open"), RepairLine.class, Integer.MAX_VALUE),
            List.of(api.get(Route.to("notices"), NoticesApi.ChannelView[].class)));
    report(status, () -> print(terminal, status));
    return status.ready() ? Exit.DONE : Exit.FAILED;
  }

  private static void print(Terminal terminal, Status status) {
    terminal.line(
        status.server() + (status.ready() ? " is ready." : " is not ready. " + status.problem()));
    terminal.line(
        status.outcomes().isEmpty()
            ? "There are no sources yet. Add one with `patchwright add`."
            : status.outcomes().entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(joining(", ", "Sources: ", ".")));
    status
        .notices()
        .forEach(channel ->
            terminal.line(
                "Notices to %s %s"
                    .formatted(
                        channel.name(),
                        channel.problem() == null
                            ? "are on."
                            : "are held up. " + channel.problem())));
    if (!status.unhealthy().isEmpty()) {
      terminal.heading("Not healthy");
      Lists.sources(terminal, status.unhealthy());
    }
    if (!status.openRepairs().isEmpty()) {
      terminal.heading("Open repairs");
      Lists.repairs(terminal, status.openRepairs());
    }
  }
}
