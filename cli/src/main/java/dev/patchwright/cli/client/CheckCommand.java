package dev.patchwright.cli.client;

import dev.patchwright.cli.files.InputFiles;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reports;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.drift.Outcome;
import dev.patchwright.ui.api.SourcesApi;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    header = "Check a source now.",
    description = "Exits with 1 where it is drifted, blocked or unreachable.")
public final class CheckCommand extends OnSource {

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "The page, saved. With it nothing is fetched.")
  private @Nullable Path page;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Another address than the source's own.")
  private @Nullable String url;

  @Override
  int act(String name, ApiClient api, Terminal terminal) {
    Form form =
        new Form().text("url", url).file("page", page == null ? null : InputFiles.page(page));
    SourcesApi.CheckReply check =
        api.post(Route.to("sources", name, "checks"), form, SourcesApi.CheckReply.class);
    report(
        check,
        () -> {
          terminal.line(
              "Check %s: %s is %s, with %d records."
                  .formatted(check.id(), name, check.outcome(), check.records().size()));
          Reports.reasons(terminal, check.reason(), check.findings());
          if (check.repair() != null) {
            terminal.progress("%nNext: patchwright show %s --wait".formatted(check.repair()));
          }
        });
    return check.outcome() == Outcome.HEALTHY || check.outcome() == Outcome.EMPTY
        ? Exit.DONE
        : Exit.FAILED;
  }
}
