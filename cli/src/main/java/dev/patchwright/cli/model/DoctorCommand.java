package dev.patchwright.cli.model;

import dev.patchwright.cli.serve.DataOption;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Reporting;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "doctor",
    header = "Check the JDK, Temporal, the sandbox, the store and each configured model.",
    description = "It makes one tiny call to each model, and exits with 1 where anything fails.")
public final class DoctorCommand implements Callable<Integer> {
  @Mixin private DataOption data = new DataOption();

  @Mixin private Reporting reporting = new Reporting();

  @Override
  public Integer call() {
    List<Doctor.Result> results = new Doctor(data.folder(), System.getenv()).examine();
    reporting.print(
        results,
        () -> reporting.terminal().table(results.stream().map(DoctorCommand::cells).toList()));
    return results.stream().allMatch(Doctor.Result::ok) ? Exit.DONE : Exit.FAILED;
  }

  private static List<String> cells(Doctor.Result result) {
    return List.of(result.ok() ? "ok" : "FAILED", result.part(), result.detail());
  }
}
