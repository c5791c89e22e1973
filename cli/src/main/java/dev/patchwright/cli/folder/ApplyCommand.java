package dev.patchwright.cli.folder;

import static java.util.stream.Collectors.toSet;

import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.client.ClientCommand;
import dev.patchwright.cli.client.DeleteCommand;
import dev.patchwright.cli.client.Route;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.source.Origin;
import dev.patchwright.ui.api.SourceView;
import dev.patchwright.ui.desk.Plan;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "apply",
    header = "Make the sources what a folder of YAML files and parsers says.",
    description =
        "It shows the plan first. An old file never undoes a repair, and sources that the folder lacks stay unless you --prune.",
    footer = "%nExample:%n  patchwright apply examples/sources")
public final class ApplyCommand extends ClientCommand {
  @Parameters(paramLabel = "DIR", description = "The folder.")
  private Path folder = Path.of("");

  @Option(names = "--dry-run", description = "Show the plan, and change nothing.")
  private boolean dryRun;

  @Option(
      names = "--replace",
      split = ",",
      paramLabel = "SOURCE",
      description =
          "Make this source's parser files live although they disagree with the known records.")
  private Set<String> replace = Set.of();

  @Option(
      names = "--prune",
      description =
          "Delete every source with a parser that has no file in the folder, however it was added.")
  private boolean prune;

  /** With --dry-run or after a refusal, what would have been done. */
  private record Report(List<Fan.Result> sources, List<String> deleted) {}

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    List<SourceFile> sources = SourceFolder.read(folder);
    api.unready()
        .ifPresent(cause -> {
          throw Refusal.unavailable(cause);
        });
    List<Fan.Result> plans = Fan.send(sources, call(api, "plan"));
    List<String> fileless = fileless(api, sources);
    plans.stream().flatMap(PlanText::of).forEach(terminal::progress);
    PlanText.ofFileless(fileless, prune).forEach(terminal::progress);
    Report planned = new Report(plans, prune ? fileless : List.of());
    if (plans.stream().anyMatch(Fan.Result::failed)) {
      report(planned, () -> terminal.line("Nothing was changed."));
      return Exit.FAILED;
    }
    List<SourceFile> due = plans.stream().filter(Fan.Result::due).map(Fan.Result::files).toList();
    if (dryRun) {
      String sum = "%d of %d sources would change.".formatted(due.size(), sources.size());
      return report(planned, () -> terminal.line(sum + pruned("would be deleted", fileless)));
    }
    return carryOut(api, terminal, due, planned);
  }

  /** A file that was renamed is added under its new name first, and a failure deletes nothing. */
  private int carryOut(ApiClient api, Terminal terminal, List<SourceFile> due, Report planned) {
    List<Fan.Result> applied = Fan.sendToFetch(due, call(api, "apply"));
    List<Fan.Result> failed = applied.stream().filter(Fan.Result::failed).toList();
    failed.stream().flatMap(PlanText::of).forEach(terminal::progress);
    List<String> doomed = failed.isEmpty() ? planned.deleted() : List.of();
    doomed.forEach(name -> DeleteCommand.delete(api, name));
    String sum =
        "%d of %d sources changed, and %d failed."
            .formatted(applied.size() - failed.size(), planned.sources().size(), failed.size());
    report(new Report(applied, doomed), () -> terminal.line(sum + pruned("were deleted", doomed)));
    return failed.isEmpty() ? Exit.DONE : Exit.FAILED;
  }

  private String pruned(String fate, List<String> names) {
    return prune ? " Sources with no file that %s: %d.".formatted(fate, names.size()) : "";
  }

  private Function<SourceFile, Plan> call(ApiClient api, String verb) {
    return source -> source.send(api, verb, replace.contains(source.name()));
  }

  /** Outside jobs and detail pages never have a file of their own. */
  private static List<String> fileless(ApiClient api, List<SourceFile> files) {
    Set<String> named = files.stream().map(SourceFile::name).collect(toSet());
    return Stream.of(api.get(Route.to("sources"), SourceView[].class))
        .filter(source -> source.origin() == Origin.PARSER && !named.contains(source.name()))
        .map(SourceView::name)
        .toList();
  }
}
