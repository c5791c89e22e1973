package dev.patchwright.cli.folder;

import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.client.ClientCommand;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.ui.desk.Plan;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "apply",
    header = "Make the sources what a folder of YAML files and parsers says.",
    description =
        "It shows the plan first. An old file never undoes a repair, and sources that the folder lacks are left alone.",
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

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    List<SourceFile> sources = SourceFolder.read(folder);
    api.unready()
        .ifPresent(
            cause -> {
              throw new Refusal(Refusal.Kind.UNAVAILABLE, cause);
            });
    List<Fan.Result> plans =
        Fan.send(sources, source -> source.send(api, "plan", replace.contains(source.name())));
    plans.forEach(result -> describe(result).forEach(terminal::progress));
    List<SourceFile> due =
        plans.stream()
            .filter(result -> result.plan() != null && !result.plan().changesNothing())
            .map(Fan.Result::files)
            .toList();
    if (plans.stream().anyMatch(Fan.Result::failed)) {
      report(plans, () -> terminal.line("Nothing was changed."));
      return Exit.FAILED;
    }
    if (dryRun) {
      return report(
          plans,
          () ->
              terminal.line(
                  "%d of %d sources would change.".formatted(due.size(), sources.size())));
    }
    List<Fan.Result> applied =
        Fan.send(due, source -> source.send(api, "apply", replace.contains(source.name())));
    List<Fan.Result> failed = applied.stream().filter(Fan.Result::failed).toList();
    failed.forEach(result -> describe(result).forEach(terminal::progress));
    report(
        applied,
        () ->
            terminal.line(
                "%d of %d sources changed, and %d failed."
                    .formatted(applied.size() - failed.size(), sources.size(), failed.size())));
    return failed.isEmpty() ? Exit.DONE : Exit.FAILED;
  }

  private static Stream<String> describe(Fan.Result result) {
    Plan plan = result.plan();
    if (plan == null) {
      return Stream.of("! " + result.failure());
    }
    if (plan.added()) {
      return Stream.of(
          "+ %s: %s".formatted(plan.source(), result.files().declared().request().url()));
    }
    return Stream.concat(
        plan.settings().stream().map(setting -> "~ %s: %s".formatted(plan.source(), setting)),
        plan.parsers().stream()
            .filter(parser -> parser.standing() != Plan.Standing.SAME)
            .map(
                parser ->
                    "%s %s: %s"
                        .formatted(mark(parser.standing()), parser.source(), parser.note())));
  }

  private static String mark(Plan.Standing standing) {
    return switch (standing) {
      case SAME, BEHIND -> "=";
      case EDITED, PROPOSED -> "~";
      case REFUSED -> "!";
    };
  }
}
