package dev.patchwright.cli.client;

import dev.patchwright.cli.files.OutputFile;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.blob.Blob;
import dev.patchwright.ui.api.RepairView;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "bundle",
    header = "Save a repair's pages and evidence as a bundle.",
    description = "`patchwright repair --bundle FILE` runs it on any machine, with no server.")
public final class BundleCommand extends OnRepair {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where it goes. Default: SOURCE-REPAIR.zip")
  private @Nullable Path out;

  record Saved(String repair, String file, int bytes) {}

  @Override
  int act(RepairView repair, RepairCalls calls, Terminal terminal) {
    Path file =
        out != null
            ? out
            : Path.of("%s-%s.zip".formatted(repair.source(), repair.id())).getFileName();
    Blob bundle = calls.api().download(Route.to("repairs", repair.id(), "bundle.zip"));
    OutputFile.write(file, bundle);
    return report(
        new Saved(repair.id(), file.toString(), bundle.size()),
        () -> terminal.line("Saved. Run it with: patchwright repair --bundle " + file));
  }
}
