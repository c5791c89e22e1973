package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.event.Event;
import dev.patchwright.ui.api.HistoryApi.CheckLine;
import dev.patchwright.ui.api.HistoryApi.VersionLine;
import dev.patchwright.ui.api.SourceView;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "sources",
    header = "List the sources, or show one with its versions, checks and log.")
public final class SourcesCommand extends ClientCommand {
  private static final int LINES = 10;

  @Parameters(arity = "0..1", paramLabel = "SOURCE", description = "The one to show.")
  private @Nullable String name;

  record Detail(
      SourceView source, List<VersionLine> versions, List<CheckLine> checks, List<Event> events) {}

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    if (name == null) {
      List<SourceView> sources = List.of(api.get(Route.to("sources"), SourceView[].class));
      return report(sources, () -> Lists.sources(terminal, sources));
    }
    Detail detail =
        new Detail(
            api.get(Route.to("sources", name), SourceView.class),
            api.list(Route.to("sources", name, "versions"), VersionLine.class, LINES),
            api.list(Route.to("sources", name, "checks"), CheckLine.class, LINES),
            api.list(Route.to("sources", name, "events"), Event.class, LINES));
    return report(detail, () -> print(terminal, detail));
  }

  private static void print(Terminal terminal, Detail detail) {
    SourceText.print(terminal, detail.source());
    terminal.heading("Versions");
    Lists.versions(terminal, detail.versions());
    terminal.heading("Checks");
    Lists.checks(terminal, detail.checks());
    terminal.heading("Log");
    Lists.events(terminal, detail.events());
  }
}
