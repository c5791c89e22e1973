package dev.patchwright.cli;

import static java.util.Objects.requireNonNullElse;

import dev.patchwright.cli.backup.ExportCommand;
import dev.patchwright.cli.backup.ImportCommand;
import dev.patchwright.cli.client.AddCommand;
import dev.patchwright.cli.client.BundleCommand;
import dev.patchwright.cli.client.CheckCommand;
import dev.patchwright.cli.client.DeleteCommand;
import dev.patchwright.cli.client.DownloadCommand;
import dev.patchwright.cli.client.OperatorsCommand;
import dev.patchwright.cli.client.RecordsCommand;
import dev.patchwright.cli.client.RepairCommands;
import dev.patchwright.cli.client.RepairsCommand;
import dev.patchwright.cli.client.ReplayCommand;
import dev.patchwright.cli.client.SmellsCommand;
import dev.patchwright.cli.client.SourceCommands;
import dev.patchwright.cli.client.SourcesCommand;
import dev.patchwright.cli.client.StatusCommand;
import dev.patchwright.cli.demo.DemoCommand;
import dev.patchwright.cli.demo.FauxpostCommand;
import dev.patchwright.cli.demo.SweepCommand;
import dev.patchwright.cli.files.LearnCommand;
import dev.patchwright.cli.files.RepairCommand;
import dev.patchwright.cli.files.RunCommand;
import dev.patchwright.cli.files.VerifyCommand;
import dev.patchwright.cli.folder.ApplyCommand;
import dev.patchwright.cli.folder.PullCommand;
import dev.patchwright.cli.model.CostCommand;
import dev.patchwright.cli.model.DoctorCommand;
import dev.patchwright.cli.serve.RoleCommands;
import dev.patchwright.cli.serve.UpCommand;
import dev.patchwright.cli.terminal.Exit;
import dev.patchwright.core.ControlCharacters;
import dev.patchwright.core.Refusal;
import dev.patchwright.store.database.StoreFailure;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
    name = "patchwright",
    description = "Watches web scrapers, and repairs them with fixes that it can prove.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Release.class,
    usageHelpAutoWidth = true,
    sortOptions = false)
public final class Main {
  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          DemoCommand.class,
          UpCommand.class,
          RoleCommands.Worker.class,
          RoleCommands.Web.class,
          RoleCommands.Sandbox.class,
          LearnCommand.class,
          RunCommand.class,
          VerifyCommand.class,
          RepairCommand.class,
          StatusCommand.class,
          SourcesCommand.class,
          AddCommand.class,
          ApplyCommand.class,
          PullCommand.class,
          CheckCommand.class,
          RecordsCommand.class,
          RepairsCommand.class,
          RepairCommands.Show.class,
          RepairCommands.Approve.class,
          RepairCommands.Reject.class,
          RepairCommands.Examples.class,
          RepairCommands.OwnPatch.class,
          ReplayCommand.class,
          DownloadCommand.class,
          BundleCommand.class,
          SourceCommands.Rollback.class,
          SourceCommands.Pause.class,
          SourceCommands.Resume.class,
          SourceCommands.Accept.class,
          SourceCommands.Retire.class,
          SourceCommands.Grant.class,
          SourceCommands.Patchers.class,
          SourceCommands.Models.class,
          SourceCommands.EmptyClears.class,
          DeleteCommand.class,
          SmellsCommand.class,
          CostCommand.class,
          DoctorCommand.class,
          ExportCommand.class,
          ImportCommand.class,
          OperatorsCommand.class,
          FauxpostCommand.class,
          SweepCommand.class);

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(commandLine(arguments).execute(arguments));
  }

  /**
   * Describing every subcommand is slow, so where the arguments name one, the others are left out.
   */
  public static CommandLine commandLine(String... arguments) {
    CommandLine commands = new CommandLine(new Main());
    SUBCOMMANDS.stream()
        .filter(type ->
            arguments.length > 0 && type.getAnnotation(Command.class).name().equals(arguments[0]))
        .findFirst()
        .ifPresentOrElse(
            commands::addSubcommand, () -> SUBCOMMANDS.forEach(commands::addSubcommand));
    commands
        .getCommandSpec()
        .usageMessage()
        .footer(
            "%n`browser` runs the browser worker, and `browser --build` only builds it. `warm` makes the start-up caches anew. In a checkout, `test` runs the linter and all tests, `bench` times it beside its peers, and `package` builds an archive.")
        .exitCodeListHeading("%nExit codes:%n")
        .exitCodeList(Exit.MEANINGS);
    return configured(commands);
  }

  /** Gives a command the product's ways of reading options and reporting failures. */
  public static CommandLine configured(CommandLine commands) {
    return commands
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((failure, command, _) -> report(failure, command));
  }

  private static int report(Exception failure, CommandLine command) {
    PrintWriter errors = command.getErr();
    boolean explained =
        failure instanceof Refusal
            || failure instanceof StoreFailure
            || failure instanceof UncheckedIOException
            || failure instanceof IOException;
    errors.println(
        command.getColorScheme().errorText("patchwright: ")
            + ControlCharacters.spelledOut(String.valueOf(failure.getMessage())));
    if (!explained) {
      failure.printStackTrace(errors);
    }
    errors.flush();
    return Exit.after(failure);
  }

  static final class Release implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "patchwright "
            + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
      };
    }
  }
}
