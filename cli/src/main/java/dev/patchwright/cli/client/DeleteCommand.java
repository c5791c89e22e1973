package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.ui.api.SourcesApi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "delete",
    header = "Stop watching and serving a source, for good.",
    description =
        "Its schedule, its open repair and the source of its detail pages go too. Its versions, approvals and log stay.")
public final class DeleteCommand extends OnSource {

  @Option(names = "--yes", description = "Delete it without asking.")
  private boolean yes;

  @Override
  int act(String name, ApiClient api, Terminal terminal) {
    if (!yes
        && !terminal.confirm("Delete %s and stop serving its records?".formatted(name), "--yes")) {
      terminal.progress("Nothing was deleted.");
      return Exit.FAILED;
    }
    SourcesApi.DeleteReply reply = delete(api, name);
    return report(
        reply, () -> terminal.line("Deleted %s.".formatted(String.join(" and ", reply.deleted()))));
  }

  public static SourcesApi.DeleteReply delete(ApiClient api, String source) {
    return api.post(
        Route.to("sources", source, "delete"), new Form(), SourcesApi.DeleteReply.class);
  }
}
