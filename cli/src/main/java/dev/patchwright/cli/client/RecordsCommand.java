package dev.patchwright.cli.client;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.records.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "records", header = "Print a source's last good records.")
public final class RecordsCommand extends OnSource {

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "json, jsonl or csv. Default: a table.")
  private @Nullable String format;

  @Override
  int act(String name, ApiClient api, Terminal terminal) {
    Route route = Route.to("sources", name, "records");
    if (format != null) {
      terminal.data(api.download(route.with("format", format)).utf8());
      return Exit.DONE;
    }
    List<Row> rows = List.of(api.get(route, Row[].class));
    return report(rows, () -> Lists.records(terminal, rows));
  }
}
