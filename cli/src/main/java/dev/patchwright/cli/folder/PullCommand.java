package dev.patchwright.cli.folder;

import dev.patchwright.cli.client.ApiClient;
import dev.patchwright.cli.client.ClientCommand;
import dev.patchwright.cli.files.InputFiles;
import dev.patchwright.cli.files.OutputFile;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.cli.terminal.Terminal;
import dev.patchwright.core.Refusal;
import dev.patchwright.core.sandbox.Parser;
import dev.patchwright.ui.desk.Plan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pull",
    header = "Write approved fixes back to a folder's parser files.",
    description = "A file with edits that were never applied is left alone.")
public final class PullCommand extends ClientCommand {
  @Parameters(paramLabel = "DIR", description = "The folder.")
  private Path folder = Path.of("");

  @Option(
      names = "--overwrite",
      description = "Also overwrite files with edits that were never applied.")
  private boolean overwrite;

  private record Pulled(List<String> written, List<String> leftAlone) {}

  @Override
  protected int run(ApiClient api, Terminal terminal) {
    Pulled pulled = new Pulled(new ArrayList<>(), new ArrayList<>());
    Map<Path, Set<Parser>> wanted = new LinkedHashMap<>();
    Set<Path> edited = new HashSet<>();
    for (Fan.Result result :
        Fan.send(SourceFolder.read(folder), source -> source.send(api, "plan", false))) {
      Plan plan = result.plan();
      if (plan == null) {
        throw Refusal.conflict("Nothing was written. " + result.failure());
      }
      for (int i = 0; i < plan.parsers().size(); i++) {
        SourceFile.Script script = result.files().scripts().get(i);
        Plan.ParserPlan parser = plan.parsers().get(i);
        Path file = script.file().normalize();
        wanted
            .computeIfAbsent(file, _ -> new HashSet<>())
            .add(parser.standing() == Plan.Standing.SAME ? script.parser() : parser.live());
        if (parser.standing() != Plan.Standing.SAME && parser.standing() != Plan.Standing.BEHIND) {
          edited.add(file);
        }
      }
    }
    wanted.forEach((file, parsers) -> pull(file, parsers, edited.contains(file), pulled));
    report(
        pulled,
        () -> {
          pulled.written().forEach(file -> terminal.line("Wrote " + file));
          pulled.leftAlone().forEach(terminal::line);
          terminal.line("Files written: %d.".formatted(pulled.written().size()));
        });
    return pulled.leftAlone().isEmpty() ? Exit.DONE : Exit.FAILED;
  }

  private void pull(Path file, Set<Parser> live, boolean edited, Pulled pulled) {
    if (live.size() > 1) {
      pulled
          .leftAlone()
          .add(
              "%s is shared by sources that now run different parsers. Give each a file of its own."
                  .formatted(file));
    } else if (edited && !overwrite) {
      pulled
          .leftAlone()
          .add(
              "%s has edits that were never applied. Apply them, or pull with --overwrite."
                  .formatted(file));
    } else if (!live.contains(InputFiles.parser(file))) {
      OutputFile.write(file, live.iterator().next().source());
      pulled.written().add(file.toString());
    }
  }
}
