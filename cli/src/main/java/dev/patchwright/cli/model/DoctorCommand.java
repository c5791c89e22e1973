package dev.patchwright.cli.model;

import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import dev.patchwright.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "doctor",
    header = "Check the JDK, Temporal, the sandbox, the store and each configured model.",
    description = "It makes one tiny call to each model, and exits with 1 where anything fails.")
public final class DoctorCommand implements Callable<Integer> {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder whose store is checked. Default: .patchwright")
  private Path data = Path.of(".patchwright");

  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() {
    List<Doctor.Result> results = new Doctor(data, System.getenv()).examine();
    Terminal terminal = reporting.terminal();
    if (reporting.json()) {
      terminal.json(results);
    } else {
      terminal.table(
          results.stream()
              .map(result -> List.of(result.ok() ? "ok" : "FAILED", result.part(), result.detail()))
              .toList());
    }
    return results.stream().allMatch(Doctor.Result::ok) ? Exit.DONE : Exit.FAILED;
  }
}
